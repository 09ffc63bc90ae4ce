import { seated } from "../../src/engine/state.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Save, lastNumber, seatOf, seatsOf } from "../../src/table/save/save.ts";
import { lastMoveMissed, slowLines } from "./drills.ts";
import { Faults } from "./faults.ts";
import { Keeper } from "./keeper.ts";
import { type Harm, Observer } from "./observer.ts";
import { dueFrom, dueFromCroupier } from "../common/player.ts";
import { type About, type Mood, habits, make, sitDown, whim } from "./player.ts";
import type { Random } from "../common/random.ts";
import type { Tab } from "./tab.ts";
import { type Fault, World } from "./world.ts";
import { at } from "../../src/engine/cards.ts";

const SEATS = 7;
const MINUTE = 60_000;
/** Longer than any one accident, and than several in a row. */
const STUCK_MS = 5 * MINUTE;
const LONGEST_MS = 240 * MINUTE;
/** How long people wait for someone before acting in their place. */
const PATIENCE_MS = 6000;
/** People look out for these, which a whim would hardly ever hit on. */
const SELDOM_ALLOWED = ["neverTold", "rejoin"] as const;
const WHIMS_TRIED = 6;

export interface Report {
  /** How many commands of each kind were applied. */
  kinds: Record<string, number>;
  faults: Record<string, number>;
  harms: Harm[];
  clicks: number;
  /** Of those clicks, by the authority. */
  refused: number;
  rounds: number;
  claims: number;
}

/** Seven people play from the empty table to the closing questions, each from what their own screen shows. */
class Evening {
  readonly #random: Random;
  readonly #observer: Observer;
  readonly #faults: Faults;
  readonly #keeper: Keeper;
  readonly #players: string[];
  /** The round at which the Croupier calls the last one, unless the game has ended by itself. */
  readonly #lastRound: number;
  /** Some groups start again early on. */
  readonly #games: number;
  readonly #latecomer: string | undefined;
  /** Whoever brings someone with no account, to share their screen. */
  readonly #host: string | undefined;
  readonly #typedOn: About[] = [];
  #over = false;
  #rev = 0;
  #movedAt = 0;
  #rounds = 0;

  constructor(private readonly world: World) {
    const random = (this.#random = world.random.fork());
    this.#observer = new Observer(world);
    this.#faults = new Faults(world, world.weather, (user) => this.#open(user));
    this.#keeper = new Keeper(this.#observer, random);
    this.#lastRound = random.between(2, 7);
    const gms = random.between(0, 2);
    this.#games = random.chance(gms > 0 ? 0.8 : 0.3) ? 2 : 1;
    world.server.playersWrite = gms === 0 || random.chance(0.85);
    // The first GM plays, and a second only watches.
    const accounts = random.pick([SEATS, SEATS - 1, SEATS - 2]);
    this.#players = Array.from({ length: accounts }, (_, n) => world.addUser(`Player ${n + 1}`, n === 0 && gms > 0));
    this.#host = accounts < SEATS ? this.#players[1] : undefined;
    this.#latecomer = random.chance(0.5) ? this.#players.at(-1) : undefined;
    if (gms === 2) world.addUser("Second GM", true);
    for (const { id } of world.server.accounts) this.#open(id);
    // Past games are always kept by two tabs of GMs.
    if (gms === 1 && this.#games > 1) this.#open(at(this.#players, 0));
  }

  async play(): Promise<Report> {
    const { clock, server } = this.world;
    await clock.run(LONGEST_MS, () => this.#over || clock.now - this.#movedAt > STUCK_MS);
    if (!this.#over) this.#observer.harm("stuck", `the evening stopped at revision ${this.#rev}`);
    this.#over = true;
    this.#faults.stop();
    await clock.run(STUCK_MS);
    this.#observer.judgeTabs();
    for (const drill of [slowLines, lastMoveMissed]) await drill(this.world, this.#observer, this.#random);
    this.#observer.conclude();
    const { harms, clicks, refused, kinds } = this.#observer;
    const claims = Object.keys(server.document?.terms ?? {}).length - 1;
    return { faults: this.#faults.faults, kinds, harms, clicks, refused, rounds: this.#rounds, claims };
  }

  #open(user: string): void {
    const tab = this.world.open(user);
    tab.latency = this.#random.between(10, 120);
    tab.jitter = this.#random.between(0, 60);
    const glance = (): void => {
      if (this.#over) return;
      const { save } = tab.session;
      if (tab.usable && save) this.#act(tab, save);
      this.world.clock.after(this.#random.between(100, 1200), glance);
    };
    glance();
  }

  #act(tab: Tab, save: Save): void {
    const random = this.#random;
    const { game, rev, number } = save.head;
    if (rev > this.#rev) {
      this.#rev = rev;
      this.#movedAt = this.world.clock.now;
      this.#rounds = game.round;
    }
    if (game.phase.name === "closing" && number >= this.#games) this.#over = true;
    const { session, user } = tab;
    const users = this.world.server.accounts.map(({ id }) => id);
    const mood = { save, user, users, random, typedOn: this.#typedOn };
    const idle = session.pending.length === 0;
    if (idle && lastNumber(save.head) > 1 && random.chance(0.02)) return this.#keeper.act(tab, save);
    const command = random.chance(0.05) ? this.#whim(tab, mood) : idle ? this.#choose(tab, mood) : null;
    if (!command || session.refusalOf(command)) return;
    if ("telling" in command) this.#typedOn.push({ gameId: command.gameId, telling: command.telling });
    this.#observer.click(tab, command);
    if (random.chance(0.05)) this.#clickAgain(tab, command);
  }

  #whim({ session }: Tab, mood: Mood): Command | null {
    for (let tries = 0; tries < WHIMS_TRIED; tries++) {
      const command = whim(mood);
      if (!session.refusalOf(command)) return command;
    }
    return null;
  }

  #clickAgain(tab: Tab, command: Command): void {
    const again = this.#random.pick(this.world.tabs.filter(({ user }) => user === tab.user));
    this.world.clock.after(this.#random.between(20, 250), () => {
      if (!again.usable) return;
      this.#faults.count("double click");
      this.#observer.click(again, command);
    });
  }

  #choose({ user, session }: Tab, mood: Mood): Command | null {
    const { random, save } = mood;
    const { head } = save;
    const { game } = head;
    if (session.stop) return random.chance(0.3) ? make(random.pick(["resume", "drop", "strike"]), mood) : null;
    const seats = seatsOf(save, user);
    if (seatOf(save, user) === null && this.#players.includes(user)) {
      const due = user !== this.#latecomer || game.round > 0;
      if (due && random.chance(0.3)) return sitDown(random.id());
    }
    const shortOfGuests =
      save.story.people.filter(({ owner }) => owner.kind === "guest").length < SEATS - this.#players.length &&
      game.round === 0;
    if (user === this.#host && shortOfGuests && random.chance(0.3)) return make("seatGuest", mood);
    for (const seat of seats) {
      if (game.seats[seat]?.presence === "away" && random.chance(0.1))
        return { type: "presence", seat, presence: "here" };
      const seldom = { type: random.pick(SELDOM_ALLOWED), seat };
      if (random.chance(0.3) && !session.refusalOf(seldom)) return seldom;
      const own = dueFrom(game, seat, habits(random));
      if (own && !session.refusalOf(own)) return own;
    }
    const waited = this.world.clock.now - this.#movedAt > PATIENCE_MS;
    if (!seats.includes(head.croupier ?? -1)) return waited && random.chance(0.05) ? { type: "croupier" } : null;
    return this.#lead(save, random.chance(0.1) || waited);
  }

  #lead({ head }: Save, impatient: boolean): Command | null {
    const random = this.#random;
    const { game } = head;
    if (game.phase.name === "lobby") {
      if (seated(game).length < SEATS - (this.#latecomer ? 1 : 0)) return null;
      const options = { decks: random.pick([1, 2, 3] as const), slowBank: random.chance(0.3) };
      return random.chance(0.5) ? { type: "options", options } : { type: "advance" };
    }
    const over = "ending" in game.phase;
    if (head.number < this.#games && (game.round >= 2 || over)) return { type: "restart" };
    if ("ending" in game.phase && game.phase.ending.kind === "fortune" && random.chance(0.1)) return { type: "playOn" };
    if (game.round >= this.#lastRound && !game.lastRound && !over) {
      return random.chance(0.3) ? { type: "end" } : { type: "lastRound", on: true };
    }
    if (random.chance(0.015)) return { type: "undo" };
    if (!impatient) return dueFromCroupier(game);
    const other = random.between(0, game.seats.length - 1);
    const due = dueFrom(game, other, habits(random));
    if (due?.type === "bet" && random.chance(0.2)) return { type: "skip", seat: other };
    if (due && random.chance(0.05)) return { type: "presence", seat: other, presence: "away" };
    return due ?? dueFromCroupier(game);
  }
}

export const playEvening = (seed: number, fault?: Fault): Promise<Report> => new Evening(new World(seed, fault)).play();
