// The one gate between the stored story and whatever shows it: the stage, chat, sheets, journal, exports and API.
import { isSubject } from "../engine/prompts.ts";
import type { RoundRecord } from "../engine/record.ts";
import { TURNING_ANGLES } from "../engine/schema.ts";
import { type Game, endingOf, seatAt } from "../engine/state.ts";
import { talkOf } from "../engine/talk.ts";
import type { Evening, Person, Writing } from "./evening.ts";
import { type Limit, inNeutralOrder } from "./limits.ts";
import { isAmong } from "./met.ts";
import { once } from "./once.ts";
import type { Playset } from "./playset.ts";
import type { Asked, Problem, Prompt } from "./prompt.ts";
import { identityOf, roundOf } from "./telling-id.ts";
import { type TellingState, stateOf } from "./telling-state.ts";
import {
  type BareTelling,
  addRound,
  bare,
  epilogues,
  firstTold,
  inOrder,
  introductions,
  openRound,
  tellingsIn,
  topicOf,
  topicsIn,
} from "./tellings.ts";
import { type Hidden, Prompts } from "./prompts.ts";
import { epilogueOf } from "../engine/epilogue.ts";

export interface Telling extends BareTelling {
  state: TellingState;
  prompt: Prompt;
  note: string;
  writing: Writing | null;
  /** How often it was struck. A draft from before the last time is dead. */
  strikes: number;
}

const idsByRound = once((texts: object): Map<number, string[]> => {
  const rounds = new Map<number, string[]>();
  for (const id of Object.keys(texts)) rounds.set(roundOf(id), [...(rounds.get(roundOf(id)) ?? []), id]);
  return rounds;
});

/** The story that may be shown. No struck text is stored, and no method here returns what is hidden. */
export class Story extends Prompts {
  readonly gameId: string;
  readonly number: number;
  readonly started: number;
  /** The one that the group gave it, if any. */
  readonly title: string;
  readonly game: Game;
  readonly people: readonly Person[];
  /** The closed rounds. */
  readonly rounds: readonly RoundRecord[];
  /** The playset, less its prompts. */
  readonly playset: Omit<Playset, "themes" | "problems" | "debts" | "questions"> | null;
  readonly #evening: Evening;
  readonly #isChronicle: boolean;

  constructor(evening: Evening, hidden: Hidden, isChronicle = false) {
    super(evening, hidden);
    this.#evening = evening;
    this.#isChronicle = isChronicle;
    this.title = evening.title ?? "";
    ({ gameId: this.gameId, number: this.number, started: this.started, game: this.game } = evening);
    ({ people: this.people, rounds: this.rounds, playset: this.playset } = evening);
  }

  /** The same for the chronicle, which alone keeps what was told on a prompt that has since been ruled out (ruling 22). */
  get chronicle(): Story {
    return new Story(this.#evening, { ...this.hidden, seats: [] }, true);
  }

  /** The same for an audience: no account's name, and nothing written ahead. Whoever has no character's name goes by `unnamed`. */
  anonymous(unnamed: (seat: number) => string): Story {
    const people = this.people.map((one, seat) => ({ ...one, name: one.name || unnamed(seat), userName: "" }));
    return new Story({ ...this.#evening, people }, { ...this.hidden, seats: [] }, this.#isChronicle);
  }

  problemAt(seat: number): Problem | null {
    return this.problem(this.game.seats[seat]?.character ?? null, this.people[seat]?.problem);
  }

  get limits(): Limit[] {
    return inNeutralOrder(this.#evening.limits);
  }

  /** A closed round, or the one in progress. */
  record(round: number): RoundRecord | null {
    return this.rounds[round - 1] ?? (round === this.game.round ? openRound(this.game) : null);
  }

  /** A round's tellings in the order in which they happened, with those set aside that something was written on. Round 0 has the introductions. */
  inRound(round: number): Telling[] {
    const given = this.#given(round);
    const open = round > this.rounds.length;
    // In an open round, a note whose turn to speak was undone waits for it to come back.
    const belongs = (one: BareTelling): boolean =>
      !open ||
      one.id in this.#evening.writings ||
      given.some(({ seat, kind, nth }) => seat === one.seat && kind === one.kind && nth === one.nth) ||
      (one.tone !== null && this.game.phase.name === "narration");
    // A round that was undone has no record, so what was written in it is listed with the last one.
    const undone = round === this.game.round ? this.#writtenRounds.filter((later) => later > round) : [];
    const aside = [round, ...undone]
      .flatMap((one) => this.#written(one))
      .filter((one) => !given.some(({ id }) => id === one.id) && belongs(one));
    return this.#clear(inOrder(given, aside));
  }

  /** Those of the phase that the game is in: the introductions, or the round with any newcomer's, or the epilogues. */
  get now(): Telling[] {
    const { game } = this;
    if ("ending" in game.phase) return this.#clear(epilogues(game));
    const arriving = game.phase.name === "betting" ? introductions(game).filter((one) => one.status === "waiting") : [];
    return this.#clear([...this.#given(game.round), ...arriving]);
  }

  /** The telling that is being made. In a betting, that is a debt scene, else a newcomer's, else the last loan's. */
  get onStage(): Telling | null {
    const { game, now } = this;
    const waiting = now.filter(({ status, seat }) => status === "waiting" && game.seats[seat]?.presence === "here");
    if (game.phase.name === "betting") return waiting[0] ?? now.findLast(({ kind }) => kind === "loan") ?? null;
    return waiting.find(({ seat, kind }) => seat === talkOf(game)?.floor && kind !== "scene") ?? null;
  }

  /** Whether a text that waits for its turn is kept from this reader. */
  get withholds(): boolean {
    return this.now.some(({ state, status, writing }) => state === "kept" && status === "waiting" && !writing);
  }

  /** Every telling of the game, in order. Its cost grows with the evening, so a move's redraw must not need it. */
  get all(): Telling[] {
    return Array.from({ length: this.game.round + 1 }, (_, round) => this.inRound(round)).flat();
  }

  find(id: string): Telling | undefined {
    const round = roundOf(id);
    return this.inRound(round).find((one) => one.id === id);
  }

  /** All that counts as told on the same topic, in order. */
  toldOn(telling: BareTelling): Telling[] {
    return this.#clear(this.#toldOn(telling));
  }

  /** Whether it counts as told (ruling 16). A pass, a swap or a changed pick does not, whatever was noted of it. */
  isTold(telling: BareTelling): boolean {
    return telling.face ? this.#toldOn(telling).some(({ id }) => id === telling.id) : telling.status === "told";
  }

  /** The last time before this one that the character told this card or this debt scene. */
  earlier(telling: BareTelling): Telling | undefined {
    if (!telling.face && telling.key !== `scene${telling.event ?? ""}`) return undefined;
    const before = ({ round, nth }: BareTelling): boolean =>
      round < telling.round || (round === telling.round && nth < telling.nth);
    return this.#clear(this.#toldOn(telling).filter(before)).at(-1);
  }

  /** The later telling that took this one back. */
  takenBackBy(telling: BareTelling): Telling | undefined {
    if (!telling.face || !this.isTold(telling)) return undefined;
    return this.#clear(
      this.#toldOn(telling)
        .filter(({ round }) => round > telling.round)
        .slice(0, 1),
    )[0];
  }

  /**
   * Whatever has text that could be struck, the latest first, even if it is ruled out or undone. Only for choosing one
   * to strike or for exporting, so it is there under the X-card too.
   */
  get strikable(): Telling[] {
    return this.#writtenRounds
      .sort((a, b) => b - a)
      .flatMap((round) => this.forStriking(round).reverse())
      .filter(hasText);
  }

  /** All of a round's tellings, on the same terms. */
  forStriking(round: number): Telling[] {
    const given = this.#given(round);
    const aside = this.#written(round).filter((one) => !given.some(({ id }) => id === one.id));
    return [...aside, ...given].map((one) => this.#dress(one));
  }

  get #writtenRounds(): number[] {
    const { notes, writings } = this.#evening;
    return [...new Set([...idsByRound(notes).keys(), ...idsByRound(writings).keys()])];
  }

  #given(round: number): BareTelling[] {
    if (round === 0) return introductions(this.game);
    const record = this.record(round);
    return [...(record ? tellingsIn(record) : []), ...(round === this.game.round ? epilogues(this.game) : [])];
  }

  #written(round: number): BareTelling[] {
    const { notes, writings } = this.#evening;
    const ids = new Set([notes, writings].flatMap((texts) => idsByRound(texts).get(round) ?? []));
    return [...ids].flatMap((id) => identityOf(id) ?? []).map((one) => bare(one, "setAside"));
  }

  #toldOn(telling: BareTelling): BareTelling[] {
    const topic = topicOf(telling);
    const open = openRound(this.game);
    const closed = topicsIn(this.#evening.rounds).get(topic) ?? [];
    return open ? (addRound(new Map([[topic, closed]]), open).get(topic) ?? []) : closed;
  }

  #asked(telling: BareTelling): Asked {
    if (telling.status === "setAside") {
      // A question that was turned down is known while its part keeps that theme.
      const part = this.record(telling.round)?.tellings.find(({ seat }) => seat === telling.seat);
      const angle = (part?.face === telling.face && part.offers?.angles[telling.nth]) || null;
      return { angle: isAmong(TURNING_ANGLES, angle) ? null : angle, tone: telling.tone, to: null };
    }
    const { angle, tone, to } = (telling.correction && firstTold(this.#toldOn(telling), telling.round)) || telling;
    const { seat, kind } = telling;
    const ending = kind === "epilogue" && endingOf(this.game);
    return {
      angle,
      tone,
      to: to === null ? null : { seat: to, people: this.people },
      ...(ending && {
        ending: { ...epilogueOf(seatAt(this.game, seat), seat, ending), problem: this.problemAt(seat) },
      }),
    };
  }

  #dress(telling: BareTelling): Telling {
    const { notes, writings, strikes } = this.#evening;
    const { id, key, seat } = telling;
    const state = stateOf(this.game, telling, writings[id]);
    const writing = state === "kept" && !this.hidden.seats?.includes(seat) ? null : (writings[id] ?? null);
    return {
      ...telling,
      prompt: { ...this.listed(key), asked: this.#asked(telling) },
      state,
      note: notes[id] ?? "",
      writing,
      strikes: strikes[id] ?? 0,
    };
  }

  #clear(tellings: BareTelling[]): Telling[] {
    if (this.hidden.stopped) return [];
    const kept = (one: Telling): boolean =>
      this.#isChronicle && (hasText(one) || (one.kind !== "loan" && this.isTold(one)));
    return tellings
      .map((one) => this.#dress(one))
      .filter((one) => !isErased(one) && (this.allows(one.key) || kept(one)));
  }
}

export const hasText = ({ note, writing }: Telling): boolean => note !== "" || writing !== null;

/** A struck telling is not even listed. A loan, an introduction and an epilogue keep their place, without their words. */
const isErased = (one: Telling): boolean =>
  one.strikes > 0 && !hasText(one) && one.status !== "waiting" && !["loan", "intro", "epilogue"].includes(one.kind);

/** It has words that others have seen, or a subject that is being asked or could be recalled. */
export const canBeStruck = (one: Telling): boolean =>
  one.note !== "" ||
  (one.writing !== null && one.state !== "kept") ||
  (isSubject(one.key) && one.strikes === 0 && (one.status === "told" || one.status === "waiting"));
