// What people send besides the move that the game waits for.
import { FACES, RANKS, hasFace } from "../../src/engine/cards.ts";
import { isAllowed } from "../../src/engine/prompts.ts";
import { seatAt, seated } from "../../src/engine/state.ts";
import { offeredThemes } from "../../src/engine/talk.ts";
import { BOUNDS } from "../../src/story/bounds.ts";
import { BLANK_CHARACTER } from "../../src/story/evening.ts";
import { LIMIT_KINDS } from "../../src/story/limits.ts";
import { identityOf } from "../../src/story/telling-id.ts";
import { stoppedTellings } from "../../src/table/save/stop.ts";
import { blankPlayset } from "../../src/story/playset.ts";
import { epilogues, introductions, openRound, tellingsIn } from "../../src/story/tellings.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Save, seatsOf } from "../../src/table/save/save.ts";
import { type Habits, lively } from "../common/player.ts";
import type { Random } from "../common/random.ts";

export interface About {
  gameId: string;
  telling: string;
}

/** What someone has in mind as they look at their screen. */
export interface Mood {
  save: Save;
  user: string;
  /** Every user of the world. */
  users: string[];
  random: Random;
  /** The tellings that the group has typed about, in any game, oldest first. */
  typedOn: About[];
}

export const sitDown = (name: string): Command<"sit"> => ({
  type: "sit",
  actor: null,
  card: null,
  character: { name },
});

/** Picks a card that it has told before whenever it can, since chance would seldom bring one back. */
export const habits = (random: Random): Habits => ({
  ...lively(random),
  theme: (game, seat) =>
    offeredThemes(game, seat).find((face) => hasFace(seatAt(game, seat).told, face) && isAllowed(game, face)) ?? null,
});

const oneOf = <T>({ random }: Mood, items: readonly T[]): T | undefined =>
  items.length > 0 ? random.pick(items) : undefined;
const anySeat = (mood: Mood): number => oneOf(mood, seated(mood.save.head.game)) ?? 0;
const ownSeat = (mood: Mood): number => oneOf(mood, seatsOf(mood.save, mood.user)) ?? 0;
/** Mostly one's own: only the Croupier may play for another. */
const someSeat = (mood: Mood): number => (mood.random.chance(0.7) ? ownSeat(mood) : anySeat(mood));

/** Often one that someone else has just typed about, so that texts and strikes collide, or one of a finished game. */
function about(mood: Mood, seat?: number): About {
  const { game, gameId } = mood.save.head;
  const round = openRound(game);
  const now = [...(round ? tellingsIn(round) : introductions(game)), ...epilogues(game)].map(({ id }) => ({
    gameId,
    telling: id,
  }));
  const earlier = mood.typedOn.filter((other) => other.gameId !== gameId);
  const fit = ({ telling }: About): boolean => seat === undefined || identityOf(telling)?.seat === seat;
  const choices = mood.random.pick([now, mood.typedOn.slice(-3), earlier.length > 0 ? earlier : now]).filter(fit);
  return oneOf(mood, choices) ?? { gameId, telling: `0-${seat ?? 0}-intro-intro` };
}

/** No two are alike, and some are as long as allowed, in characters that take the most room. */
function words({ random }: Mood, most: number): string {
  const start = `${random.id()} ${random.pick(["said so", "[[1d6]] <b>é</b>", '"\\" « à moi »'])}`;
  return random.chance(0.05) ? start + "🎲".repeat(most - start.length) : start;
}

/** Those that need a game in hand are left to `keeper.ts`, and no playset here suggests a limit. */
export type Kind = Exclude<Command["type"], "importGame" | "resumeGame" | "deleteGame" | "addSuggested">;

type Maker<Type extends Command["type"]> = (mood: Mood) => Omit<Command<Type>, "type">;

const bare = (): object => ({});
const ofSeat = (mood: Mood): { seat: number } => ({ seat: someSeat(mood) });

/**
 * How likely each kind of command is, and how to make one. A kind that is left out does not compile. Those that the
 * rules seldom allow weigh more, and those that cut an evening short weigh little.
 */
const WHIMS: { [Type in Kind]: [weight: number, make: Maker<Type>] } = {
  presence: [3, (mood) => ({ ...ofSeat(mood), presence: mood.random.pick(["away", "away", "here", "left"]) })],
  draw: [2, ofSeat],
  choose: [2, (mood) => ({ ...ofSeat(mood), face: mood.random.pick(FACES) })],
  takeCharacter: [
    2,
    (mood) => ({
      ...ofSeat(mood),
      face: mood.random.pick(FACES),
      character: { ...BLANK_CHARACTER, name: mood.random.id() },
      origin: { kind: "readyMade", from: "chaos", place: mood.random.between(0, 2) },
    }),
  ],
  playset: [2, ({ random }) => ({ playset: random.chance(0.8) ? blankPlayset(random.id()) : null })],
  ready: [1, ofSeat],
  bet: [3, (mood) => ({ ...ofSeat(mood), amount: mood.random.between(1, 4) })],
  skip: [8, (mood) => ({ seat: anySeat(mood) })],
  borrow: [6, ofSeat],
  scene: [1, ofSeat],
  hit: [2, ofSeat],
  stand: [1, ofSeat],
  double: [6, ofSeat],
  pick: [
    3,
    (mood) => {
      const seat = someSeat(mood);
      const { game } = mood.save.head;
      return { seat, face: game.seats[seat] ? (oneOf(mood, offeredThemes(game, seat)) ?? null) : null };
    },
  ],
  swap: [8, (mood) => ({ ...ofSeat(mood), prompt: mood.random.pick(["part", "scene", "source"]) })],
  reask: [4, ofSeat],
  neverTold: [1, ofSeat],
  pass: [3, ofSeat],
  spoken: [1, ofSeat],
  floor: [4, ofSeat],
  rejoin: [5, ofSeat],
  correct: [
    10,
    (mood) => ({
      seat: anySeat(mood),
      chips: mood.random.pick([0, 2, 5, 7, 9, 12, 25]),
      debts: mood.random.between(0, 5),
    }),
  ],
  advance: [0.5, bare],
  deal: [1, bare],
  reveal: [1, bare],
  close: [1, bare],
  end: [0.3, bare],
  playOn: [5, bare],
  lastRound: [1, ({ save }) => ({ on: !save.head.game.lastRound })],
  options: [
    4,
    ({ random }) => ({ options: random.chance(0.5) ? { slowBank: random.chance(0.5) } : { naturalBeats21: true } }),
  ],
  drop: [
    10,
    (mood) => {
      const stopped = stoppedTellings(mood.save).flatMap((id) => identityOf(id)?.key ?? []);
      return { prompt: oneOf(mood, stopped) ?? "intro", keepWords: mood.random.chance(0.3) };
    },
  ],
  ruleOutTheme: [1, ({ random }) => ({ face: random.pick(FACES), out: random.chance(0.8) })],
  ruleOutProblem: [1, ({ random }) => ({ rank: random.pick(RANKS), out: random.chance(0.5) })],
  ruleOutQuestion: [
    1,
    ({ random }) => ({ question: random.pick(["wander", "scene1", "source", "setting1"]), out: random.chance(0.5) }),
  ],
  sit: [0.3, ({ random }) => ({ ...sitDown(random.id()), card: random.chance(0.5) ? random.pick(FACES) : null })],
  seatGuest: [2, ({ random }) => ({ name: random.pick(["Ana", "Bo", "Cléo"]) })],
  handOver: [
    3,
    (mood) => ({
      seat: oneOf(mood, [...mood.save.story.people.keys()]) ?? 0,
      user: mood.random.pick(mood.users),
      guest: mood.random.chance(0.3),
    }),
  ],
  askSeat: [
    8,
    ({ save, random }) => ({
      seat: Math.max(
        0,
        save.story.people.findIndex(({ owner }) => owner.kind === "guest"),
      ),
      on: random.chance(0.7),
    }),
  ],
  describe: [
    2,
    (mood) => ({
      ...ofSeat(mood),
      character: mood.random.chance(0.5) ? { look: words(mood, BOUNDS.look) } : { name: mood.random.id() },
    }),
  ],
  renameGuest: [2, (mood) => ({ ...ofSeat(mood), name: mood.random.id() })],
  croupier: [1, bare],
  endTime: [1, ({ random }) => ({ at: random.between(1, 1000) })],
  rotate: [2, ({ save }) => ({ on: !save.head.rotate })],
  undo: [10, bare],
  restart: [0.1, bare],
  "x-card": [1.2, bare],
  break: [0.5, bare],
  resume: [1, bare],
  addLine: [2, (mood) => ({ kind: mood.random.pick(LIMIT_KINDS), text: words(mood, BOUNDS.line) })],
  removeLine: [1, (mood) => oneOf(mood, mood.save.limits) ?? { kind: "line", text: "None" }],
  note: [5, (mood) => ({ ...about(mood), text: mood.random.chance(0.1) ? "" : words(mood, BOUNDS.note) })],
  write: [4, (mood) => ({ ...about(mood, ownSeat(mood)), text: words(mood, BOUNDS.writing) })],
  answer: [3, (mood) => ({ ...about(mood), seat: ownSeat(mood), text: words(mood, BOUNDS.answer) })],
  renameGame: [1, (mood) => ({ gameId: about(mood).gameId, title: words(mood, BOUNDS.label) })],
  strike: [4, (mood) => about(mood)],
};

// `Object.keys` forgets the type of the keys.
export const KINDS = Object.keys(WHIMS) as Kind[];
const ALL_WEIGHTS = KINDS.reduce((sum, type) => sum + WHIMS[type][0], 0);

// The compiler cannot follow that a maker's fields go with the type that it was looked up by.
export const make = (type: Kind, mood: Mood): Command => ({ ...WHIMS[type][1](mood), type }) as Command;

/** Something that nobody is waiting for. The screen may well not allow it. */
export function whim(mood: Mood): Command {
  let left = mood.random.next() * ALL_WEIGHTS;
  return make(KINDS.find((type) => (left -= WHIMS[type][0]) < 0) ?? "resume", mood);
}
