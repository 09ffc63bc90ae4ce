// The shape of all that the engine stores. Its types, in `state.ts` and `record.ts`, are inferred from here.
import * as v from "valibot";
import { FACES, MAX_DECKS, RANKS } from "./cards.ts";

export const DEBT_EVENTS = [1, 2, 3, 4, 5, 6] as const;

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const card = v.pipe(whole, v.maxValue(MAX_DECKS * FACES.length - 1));
export const die = v.picklist(DEBT_EVENTS);
export const pips = v.pipe(whole, v.minValue(1), v.maxValue(6));
export const debtKey = v.picklist(DEBT_EVENTS.map((event) => `${event}` as const));
export const face = v.picklist(FACES);
export const rank = v.picklist(RANKS);
export const presence = v.picklist(["here", "away", "left"]);
export const outcome = v.picklist(["blackjack", "win", "tie", "loss"]);
export const tone = v.picklist(["bright", "dark"]);

/** `free` replaces a theme when all 52 are ruled out. */
export const partKind = v.picklist(["intro", "theme", "free", "setting", "wander", "epilogue"]);

/** The key of any prompt but a theme, whose key is its card. A setting's key ends in the id of its question. */
export const question = v.union([
  v.picklist([
    ...(["intro", "wander", "other1", "other2", "other3", "fortune", "onward", "lastImage", "free"] as const),
    ...(["source", "otherSource", "otherScene"] as const),
    ...DEBT_EVENTS.map((event) => `scene${event}` as const),
  ]),
  v.custom<`setting${string}`>((key) => typeof key === "string" && /^setting[0-9a-f]{1,8}$/.test(key)),
]);
export const promptKey = v.union([face, question]);

export const THEME_ANGLES = ["theme1", "theme2", "theme3"] as const;
export const REPLY_ANGLES = ["reply1", "reply2", "reply3", "reply4"] as const;
export const ECHO_ANGLES = ["echo1", "echo2", "echo3"] as const;
export const TURNING_ANGLES = [...REPLY_ANGLES, ...ECHO_ANGLES] as const;
export const OPEN_ANGLES = ["open1", "open2"] as const;

/** Which of a prompt's questions is asked. With the prompt's key and the tone, it names one sentence for good. */
export const angle = v.picklist([
  ...THEME_ANGLES,
  // These turn to whoever spoke before on the theme, and an echo takes up the playset's question that they had.
  ...TURNING_ANGLES,
  // These fit any theme of their suit.
  ...OPEN_ANGLES,
  // The playset's, the one that a confession goes back to, and the one of a game saved before angles were.
  ...(["own", "again", "former"] as const),
  // A wandering or an epilogue has two, so that neighbours differ.
  ...(["usual", "other"] as const),
]);

/** Each option has a default, so a game saved before it existed still opens. */
export const options = v.strictObject({
  decks: v.optional(v.picklist([1, 2, 3]), 1),
  naturalBeats21: v.optional(v.boolean(), false),
  themesFrom: v.optional(v.picklist(["bank", "hand"]), "bank"),
  /** The Croupier turns the Bank's cards one by one. */
  slowBank: v.optional(v.boolean(), false),
});

export const seat = v.object({
  presence: v.optional(presence, "here"),
  /** The character card: its suit is the profile, its rank the problem. */
  character: v.nullable(face),
  /** A character is made, then waits for a betting to open, then is introduced, then plays. */
  stage: v.optional(v.picklist(["making", "ready", "entering", "playing"]), "playing"),
  /** The stake included. */
  chips: whole,
  debts: whole,
  bet: whole,
  hand: v.array(card),
  doubled: v.optional(v.boolean(), false),
  /** Out of this round, by Remorse. */
  wandering: v.optional(v.boolean(), false),
  /** The themes told in earlier rounds, as a `FaceSet`. */
  told: whole,
  /** The question that the character was introduced on, once that is over. Null after a pass. */
  intro: v.optional(v.nullable(question)),
});

export const loan = v.object({
  seat: whole,
  /** The seat's debts, this one counted. */
  debts: whole,
  dice: v.array(pips),
  event: v.nullable(die),
  /** The chips that the collector took. */
  taken: whole,
  told: v.boolean(),
  /** Its scene left the queue untold, as its teller stepped away. */
  passed: v.optional(v.literal(true)),
  /** What is asked of the money, and of the event if there is one. */
  source: question,
  scene: v.nullable(question),
});

/** What one seat has to say. A theme has a face once it is picked, and every other kind has a question. */
export const part = v.object({
  seat: whole,
  kind: partKind,
  face: v.nullable(face),
  question: v.optional(question),
  /** Null until the story has chosen it. A part that has none is asked the `former` one. */
  angle: v.optional(v.nullable(angle)),
  /** The seat that its question turns to. */
  to: v.optional(whole),
  /** Once its player has asked for another question: all that they were offered, and the place of the present one. */
  offers: v.optional(v.object({ angles: v.array(angle), nth: whole })),
  status: v.picklist(["waiting", "told", "passed"]),
});

export const talk = v.object({
  /** In speaking order. */
  parts: v.array(part),
  floor: v.nullable(whole),
  /** The seats that have spoken, in order. */
  spoken: v.array(whole),
});

export const ending = v.variant("kind", [
  v.object({ kind: v.picklist(["fortune", "game-over"]), seat: whole }),
  v.object({ kind: v.literal("called"), seat: v.null() }),
]);

const phase = v.variant("name", [
  v.object({ name: v.literal("lobby") }),
  v.object({ name: v.literal("limits") }),
  v.object({ name: v.literal("cast") }),
  v.object({ name: v.literal("intro"), talk }),
  v.object({ name: v.literal("betting") }),
  v.object({ name: v.literal("playing"), turn: whole }),
  v.object({ name: v.literal("bank") }),
  v.object({ name: v.literal("narration"), talk }),
  v.object({ name: v.literal("epilogue"), talk, ending }),
  v.object({ name: v.literal("closing"), talk, ending }),
]);

/** It lies outside undo, and outlasts the game (ruling 21). */
export const ruledOut = v.object({
  themes: v.optional(whole, 0),
  problems: v.optional(v.pipe(v.array(rank), v.maxLength(RANKS.length - 1)), () => []),
  questions: v.optional(v.array(question), () => []),
});

/** The cards that came back this round, and that their players said were never told (ruling 16). */
const neverTold = v.optional(v.array(v.object({ seat: whole, face })));

const gameShape = v.object({
  options,
  phase,
  /** 0 until the first betting. */
  round: whole,
  blind: v.pipe(whole, v.minValue(1)),
  /** Unordered: chance picks each card as it is drawn. */
  shoe: v.array(card),
  discards: v.array(card),
  bank: v.array(card),
  /** A seat keeps its index for the whole game, even after its player has left. */
  seats: v.array(seat),
  /** This round's loans. */
  loans: v.array(loan),
  /** The seats whose chips or debts the Croupier corrected this round. */
  corrected: v.array(whole),
  neverTold,
  lastRound: v.optional(v.boolean(), false),
  /** House rule: the group went on after a fortune, so fortunes end nothing any more. */
  playedOn: v.optional(v.boolean(), false),
  /** The setting questions of the group's playset, if it has any. */
  ownQuestions: v.optional(v.array(question)),
  /** Where the next tie looks for its question. */
  asked: v.optional(whole, 0),
  ruledOut: v.optional(ruledOut, {}),
});

/** Each card is in exactly one place, and whatever names a seat names one that exists. */
function isSound(game: v.InferOutput<typeof gameShape>): boolean {
  const { phase } = game;
  const cards = [...game.shoe, ...game.discards, ...game.bank, ...game.seats.flatMap((seat) => seat.hand)];
  const size = game.options.decks * FACES.length;
  const named = [
    ...game.corrected,
    ...[...game.loans, ...(game.neverTold ?? [])].map(({ seat }) => seat),
    ...("turn" in phase ? [phase.turn] : []),
    ...("talk" in phase ? [phase.talk.floor, ...phase.talk.spoken, ...phase.talk.parts.map((part) => part.seat)] : []),
    ...("ending" in phase ? [phase.ending.seat] : []),
  ];
  return (
    cards.length === size &&
    new Set(cards.filter((card) => card < size)).size === size &&
    named.every((seat) => seat === null || seat < game.seats.length)
  );
}

export const game = v.pipe(gameShape, v.check(isSound));

export const seatRecord = v.object({
  seat: whole,
  bet: whole,
  hand: v.array(card),
  outcome: v.nullable(outcome),
  chips: whole,
  debts: whole,
});

/** All that the chronicle and the chat keep of a round. */
export const round = v.object({
  round: whole,
  /** As the round closed. A shuffle may have raised it since the bets. */
  blind: whole,
  bank: v.array(card),
  seats: v.array(seatRecord),
  loans: v.array(loan),
  /** In the order spoken. In a correction, the character takes back an earlier telling of the same card. */
  tellings: v.array(v.object({ ...part.entries, correction: v.boolean() })),
  corrected: v.array(whole),
  neverTold,
});
