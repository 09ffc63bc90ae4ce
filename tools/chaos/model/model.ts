// What a table should hold, worked out from the commands that it accepted. It shares no code with the system.
import type { Evening } from "../../../src/story/evening.ts";
import type { Command } from "../../../src/table/commands/commands.ts";
import { type Content, type Sitter, type Stored, type Texts, limitsOf, textsOf } from "./content.ts";
import { winnings } from "./payout.ts";
import type { Facts } from "./facts.ts";

type Purse = Content["purses"][number] & { bet: number };
type Seat = Sitter & { hasCard: boolean };

type Effect<Type extends Command["type"]> = (command: Command<Type>, facts: Facts) => void;

const newPurse = (): Purse => ({ chips: 4, debts: 0, bet: 0 });
const noTexts = (): Texts => ({ notes: {}, writings: {}, strikes: {} });
const keyIn = (telling: string): string => telling.split("-")[3] ?? "";
const SUBJECT = /^(\w{1,2}[SHCD]$|setting|scene\d|wander)/;
const REMORSE = ["scene2", "wander"];
const nothing = (): void => undefined;

/** A character that came whole is given back with its card. The model does not follow which did, so the save may blank these. */
function afterAnotherCard({ content }: Stored, seat: number): Partial<Seat> {
  const { name, look } = content.people[seat] ?? {};
  return { hasCard: true, ...(name === "" && { name }), ...(look === "" && { look }) };
}

export class Model {
  /** All that was ever struck. */
  readonly struck: string[] = [];
  /** By game. */
  readonly #texts = new Map<string, Texts>();
  readonly #deleted = new Set<string>();
  readonly #limits = new Set<string>();
  #seats: Seat[] = [];
  #purses: Purse[] = [];
  #undos: Purse[][] = [];
  #stop: Content["stop"] = null;
  #naturalBeats21 = false;

  constructor(
    private gameId: string,
    private readonly nameOf: (user: string) => string,
  ) {}

  get content(): Content {
    return {
      purses: this.#seats.map((_, seat) => ({ chips: this.#purse(seat).chips, debts: this.#purse(seat).debts })),
      people: this.#seats.map(({ user, kind, left, userName, name, look }) => ({
        user,
        kind,
        left,
        userName,
        name,
        look,
      })),
      texts: this.#textsOf(this.gameId),
      limits: [...this.#limits].sort(),
      stop: this.#stop,
    };
  }

  get pastGames(): [gameId: string, texts: Texts][] {
    return [...this.#texts].filter(([gameId]) => gameId !== this.gameId && !this.#deleted.has(gameId));
  }

  accept(command: Command, facts: Facts): void {
    // Each effect is only given a command of its own type, which the compiler cannot follow through a lookup.
    (this.#effects[command.type] as Effect<Command["type"]>)(command, facts);
  }

  /** A move that an undo takes back, and that may end in the Bank's paying out. */
  #move<C>(effect: (command: C, facts: Facts) => void = nothing): (command: C, facts: Facts) => void {
    return (command, facts) => {
      this.#undos.push(structuredClone(this.#purses));
      effect(command, facts);
      for (const news of facts.news) {
        if (news.kind !== "settled") continue;
        for (const { seat, hand } of news.seats) {
          this.#purse(seat).chips += this.#purse(seat).bet * winnings(hand, news.bank, this.#naturalBeats21);
        }
      }
    };
  }

  /** A kind of command that is left out does not compile. */
  readonly #effects: { [Type in Command["type"]]: Effect<Type> } = {
    bet: this.#move(({ seat, amount }) => (this.#purse(seat).bet = amount)),
    double: this.#move(({ seat }) => (this.#purse(seat).bet *= 2)),
    correct: this.#move(({ seat, chips, debts }) => Object.assign(this.#purse(seat), { chips, debts })),
    borrow: this.#move(({ seat }, { news }) => {
      const purse = this.#purse(seat);
      const die = Math.max(...news.flatMap((one) => (one.kind === "loan" ? one.loan.dice : [])));
      purse.debts += 1;
      purse.chips = die === 5 && purse.debts >= 5 ? Math.max(0, purse.chips - 1) : purse.chips + 2;
    }),
    skip: this.#move(),
    scene: this.#move(),
    hit: this.#move(),
    stand: this.#move(),
    pick: this.#move(),
    swap: this.#move(),
    reask: this.#move(),
    neverTold: this.#move(),
    pass: this.#move(),
    spoken: this.#move(),
    floor: this.#move(),
    rejoin: this.#move(),
    advance: this.#move(),
    deal: this.#move(),
    reveal: this.#move(),
    close: this.#move(),
    end: this.#move(),
    playOn: this.#move(),
    lastRound: this.#move(),
    undo: () => (this.#purses = this.#undos.pop() ?? []),
    restart: (_, { stored }) => this.#restart(stored),
    options: ({ options }) => (this.#naturalBeats21 = options.naturalBeats21 ?? this.#naturalBeats21),
    rotate: nothing,
    endTime: nothing,
    addSuggested: nothing,
    playset: nothing,
    renameGame: nothing,
    importGame: ({ toTable }, facts) => facts.brought && this.#import(facts.brought, toTable, facts),
    resumeGame: (_, facts) => facts.brought && this.#putOnTable(facts.brought, facts),
    deleteGame: ({ gameId }) => this.#deleted.add(gameId),
    croupier: nothing,
    ready: nothing,

    presence: ({ seat, presence }) => this.#amend(seat, { left: presence === "left" }),
    draw: ({ seat }, { stored }) => this.#amend(seat, afterAnotherCard(stored, seat)),
    choose: ({ seat }, { stored }) => this.#amend(seat, afterAnotherCard(stored, seat)),
    renameGuest: ({ seat, name }) => this.#amend(seat, { userName: name }),
    takeCharacter: ({ seat, character: { name, look } }) => this.#amend(seat, { name, look, hasCard: true }),
    describe: ({ seat, character }) => this.#amend(seat, character),
    handOver: ({ seat, user, guest }, facts) => {
      if (!guest) this.#release(user, seat, facts);
      this.#amend(seat, {
        user,
        left: false,
        ...(guest ? { kind: "guest" } : { kind: "account", userName: this.nameOf(user) }),
      });
    },
    askSeat: nothing,
    sit: ({ card, character }, { user }) => {
      const own = this.#seats.findLastIndex((seat) => seat.user === user && seat.kind === "account");
      this.#seat(own, {
        user,
        kind: "account",
        userName: this.nameOf(user),
        name: character.name ?? "",
        hasCard: card !== null,
      });
    },
    seatGuest: ({ name }, { user }) => {
      const own = this.#seats.findIndex((seat) => seat.kind === "guest" && seat.left && seat.userName === name);
      this.#seat(own, { user, kind: "guest", userName: name, name: "", hasCard: false });
    },

    "x-card": () => (this.#stop = "x-card"),
    break: () => (this.#stop = "break"),
    resume: () => (this.#stop = null),
    drop: ({ prompt, keepWords }, { stored, later }) => {
      this.#stop = null;
      this.#ruleOut(prompt, true);
      // The model does not follow the floor, so the save says which telling on that subject was stopped.
      const { strikes } = this.#textsOf(this.gameId);
      for (const [telling, count] of Object.entries(keepWords ? {} : stored.content.texts.strikes)) {
        const since = later.filter((one) => one.type === "strike" && one.telling === telling).length;
        if (keyIn(telling) === prompt && count - since > (strikes[telling] ?? 0)) this.#erase(this.gameId, telling);
      }
    },
    ruleOutTheme: ({ face, out }) => this.#limit(`prompt ${face}`, out),
    ruleOutQuestion: ({ question, out }) => this.#ruleOut(question, out),
    ruleOutProblem: ({ rank, out }) => this.#limit(`problem ${rank}`, out),
    addLine: ({ kind, text }) => this.#limit(`${kind} ${text}`, true),
    removeLine: ({ kind, text }) => this.#limit(`${kind} ${text}`, false),

    note: ({ gameId, telling, text }) => {
      const { notes } = this.#textsOf(gameId);
      if (text) notes[telling] = text;
      else Reflect.deleteProperty(notes, telling);
    },
    write: ({ gameId, telling, text }) => (this.#writing(gameId, telling).text = text),
    answer: ({ gameId, telling, seat, text }) => this.#writing(gameId, telling).answers.push({ seat, text }),
    strike: ({ gameId, telling }) => {
      this.#erase(gameId, telling);
      if (gameId === this.gameId && SUBJECT.test(keyIn(telling))) this.#ruleOut(keyIn(telling), true);
    },
  };

  #erase(gameId: string, telling: string): void {
    const { notes, writings, strikes } = this.#textsOf(gameId);
    const typed = [
      notes[telling],
      writings[telling]?.text,
      ...(writings[telling]?.answers ?? []).map(({ text }) => text),
    ];
    this.struck.push(...typed.flatMap((text) => (text ? [text] : [])));
    for (const kept of [notes, writings]) Reflect.deleteProperty(kept, telling);
    strikes[telling] = (strikes[telling] ?? 0) + 1;
  }

  /** Remorse has two wordings, and whichever is ruled out first stands for both. */
  #ruleOut(key: string, out: boolean): void {
    const wordings = (REMORSE.includes(key) ? REMORSE : [key]).map((one) => `prompt ${one}`);
    if (!out) for (const one of wordings) this.#limits.delete(one);
    else if (key !== "free" && !wordings.some((one) => this.#limits.has(one))) this.#limits.add(`prompt ${key}`);
  }

  #purse(seat: number): Purse {
    return (this.#purses[seat] ??= newPurse());
  }

  #textsOf(gameId: string): Texts {
    const texts = this.#texts.get(gameId) ?? noTexts();
    this.#texts.set(gameId, texts);
    return texts;
  }

  #writing(gameId: string, telling: string): Texts["writings"][string] {
    return (this.#textsOf(gameId).writings[telling] ??= { text: "", answers: [] });
  }

  #limit(key: string, on: boolean): void {
    if (on) this.#limits.add(key);
    else this.#limits.delete(key);
  }

  #amend(seat: number, edits: Partial<Seat>): void {
    Object.assign(this.#seats[seat] ?? {}, edits);
  }

  /** Whoever gets a seat gives up the one that they had. If it has played, it stays at the table, with the giver. */
  #release(user: string, given: number, { user: giver, stored }: Facts): void {
    const own = this.#seats.findIndex((seat) => seat.user === user && seat.kind === "account");
    if (own < 0 || own === given) return;
    const game = [stored.head, ...stored.ended].find(({ gameId }) => gameId === this.gameId)?.game;
    const left = this.#seats[own]?.left === true || ["making", "ready"].includes(game?.seats[own]?.stage ?? "");
    this.#amend(own, { kind: "kept", user: left ? "" : giver, userName: "", left });
  }

  /** People come back to their `own` seat as they left it. A newcomer takes one that was left before it had a card. */
  #seat(own: number, newcomer: Omit<Seat, "left" | "look">): void {
    if (own >= 0) return this.#amend(own, { left: false, user: newcomer.user });
    const unused = this.#seats.findIndex(({ left, hasCard }) => left && !hasCard);
    this.#seats[unused >= 0 ? unused : this.#seats.length] = { ...newcomer, left: false, look: "" };
  }

  /** Those who stay start afresh, but keep a character that has not played yet. */
  #restart(stored: Stored): void {
    const before = stored.ended.find(({ gameId }) => gameId === this.gameId)?.game.seats;
    this.#seats = this.#seats
      .map((seat, index) =>
        !before || ["making", "ready"].includes(before[index]?.stage ?? "")
          ? seat
          : { ...seat, name: "", look: "", hasCard: false },
      )
      .filter(({ left }) => !left);
    this.#purses = [];
    this.#undos = [];
    this.#leave(stored);
    // Another game may have taken the new one's place in the same write.
    this.gameId = [...stored.ended, stored.head].find(({ gameId }) => !this.#texts.has(gameId))?.gameId ?? "";
  }

  /** A game that nobody has played in may leave no record. */
  #leave({ ended }: Stored): void {
    this.#textsOf(this.gameId);
    if (!ended.some(({ gameId }) => gameId === this.gameId)) this.#deleted.add(this.gameId);
  }

  /** What was struck since the copy was made stays struck, and what either game rules out stays out. */
  #import(brought: Evening, toTable: boolean, facts: Facts): void {
    const { gameId, game } = brought;
    const texts = structuredClone(textsOf(brought));
    for (const [telling, count] of Object.entries(this.#textsOf(gameId).strikes)) {
      if (count <= (texts.strikes[telling] ?? 0)) continue;
      texts.strikes[telling] = count;
      for (const kept of [texts.notes, texts.writings]) Reflect.deleteProperty(kept, telling);
    }
    this.#texts.set(gameId, texts);
    this.#deleted.delete(gameId);
    for (const key of limitsOf(game, [])) this.#limits.add(key);
    if (toTable) this.#putOnTable(brought, facts);
  }

  #putOnTable({ gameId, game, people, limits }: Evening, { user: host, stored }: Facts): void {
    for (const key of limitsOf(game, limits)) this.#limits.add(key);
    this.#leave(stored);
    this.gameId = gameId;
    this.#seats = people.map(({ owner, userName, name, look }, seat) => ({
      ...{ user: owner.user || host, kind: owner.kind, userName, name, look },
      left: game.seats[seat]?.presence === "left",
      hasCard: Boolean(game.seats[seat]?.character),
    }));
    this.#purses = game.seats.map(({ chips, debts, bet }) => ({ chips, debts, bet }));
    this.#undos = [];
    this.#stop = null;
    this.#naturalBeats21 = game.options.naturalBeats21;
  }
}
