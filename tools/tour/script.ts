import { type Face } from "../../src/engine/cards.ts";
import { queuedScenes } from "../../src/engine/debt.ts";
import { talkOf } from "../../src/engine/talk.ts";
import { SYSTEM_PATH } from "../../src/views/common/labels.ts";
import type { Rehearsal } from "../common/rehearsal.ts";

/** A moment worth looking at, and what each viewer clicks on their own screen to see it. */
export interface Scene {
  name: string;
  open?: string[];
}

export interface Wording {
  /** One for each seat: three to seven. */
  names: string[];
  look: string;
  veil: string;
  memory: string;
  truth: string;
  wholeTruth: string;
  setting: string;
  pawned: string;
  lastImages: string[];
}

const CARDS: Face[] = ["5H", "KC", "QH", "AS", "3D", "6C", "9C"];
const PORTRAITS = ["01", "02", "05", "07", "06", "04", "11"];
// The cards are written as the scenarios write them.
const faces = (text: string): Face[] => text.split(" ") as Face[];

function* setUp(game: Rehearsal, words: Wording): Generator<Scene> {
  const seats = [...words.names.keys()];
  yield { name: "empty-table" };
  for (const seat of seats) game.play({ type: "sit", actor: null, card: CARDS[seat] ?? null, character: {} }, seat);
  game.play({ type: "options", options: { decks: 3 } });
  game.play({ type: "advance" });
  game.play({ type: "addLine", kind: "veil", text: words.veil });
  game.play({ type: "ruleOutTheme", face: "7S", out: true });
  yield { name: "limits" };
  game.play({ type: "advance" });
  for (const [seat, name] of words.names.entries()) {
    const portrait = `${SYSTEM_PATH}/assets/portraits/${PORTRAITS[seat] ?? ""}.svg`;
    const look = seat === 0 ? words.look : "";
    game.play({ type: "describe", seat, character: { name, age: 27 + 6 * seat, look, portrait } });
  }
  game.play({ type: "ready", seat: 1 });
  yield { name: "character" };
  game.until("intro");
  yield { name: "introductions" };
  game.play({ type: "advance" });
}

/** `hands` has two cards for each of seven seats, and `rest` those of the Bank and of whoever draws. */
export function betAndDeal(game: Rehearsal, hands: string, rest: string): void {
  const dealt = game.game.seats.flatMap(({ wandering }, seat) =>
    wandering ? [] : faces(hands).slice(2 * seat, 2 * seat + 2),
  );
  game.rig([...dealt, ...faces(rest)]).until("playing");
}

/** Those who have a theme to pick take these in turn. */
function pickAll(game: Rehearsal, themes: string): void {
  const choices = faces(themes);
  for (const { seat, kind } of talkOf(game.game)?.parts ?? []) {
    if (kind === "theme") game.play({ type: "pick", seat, face: choices[seat % choices.length] ?? null });
  }
}

export function giveFloor(game: Rehearsal, seat: number): void {
  if (talkOf(game.game)?.floor !== seat) game.play({ type: "floor", seat });
}

function* firstRound(game: Rehearsal, words: Wording): Generator<Scene> {
  game.play({ type: "bet", seat: 1, amount: 3 });
  yield { name: "betting" };
  betAndDeal(game, "KH QD 10H 6C AS 7H 9C 9D 10S 10D AH QH KD 3S", "QC 2C 6D");
  game.until("narration");
  yield { name: "results" };
  game.play({ type: "pick", seat: 0, face: "QC" });
  yield { name: "still-choosing" };
  pickAll(game, "QC 2C 6D 6D 2C 6D 2C");
  game.note(0, words.memory);
  yield { name: "narration-bright" };
  yield { name: "menu", open: ["menu"] };
  game.play({ type: "spoken", seat: 0 });
  giveFloor(game, 1);
  yield { name: "narration-dark" };
  giveFloor(game, 2);
  game.note(2, words.setting);
  game.until("betting");
}

function* secondRound(game: Rehearsal, words: Wording): Generator<Scene> {
  game.play({ type: "correct", seat: 0, chips: 1, debts: 3 });
  game.play({ type: "correct", seat: 2, chips: 12, debts: 0 });
  game.rig([], [4, 5]);
  for (const seat of [0, 1]) game.play({ type: "borrow", seat });
  yield { name: "debt-scene" };
  game.note(0, words.pawned, "scene");
  for (const { seat } of queuedScenes(game.game)) game.play({ type: "scene", seat });
  yield { name: "loans" };
  game.play({ type: "bet", seat: 2, amount: 4 });
  betAndDeal(game, "AD 6S 10C 6H KS 8S 9H JS 5H 6H KC 3H JD 9S", "QC KD 2C 6D");
  yield { name: "hand" };
  game.play({ type: "stand", seat: 0 });
  game.play({ type: "hit", seat: 1 });
  game.until("narration");
  pickAll(game, "QC 2C 2C 6D 6D");
  giveFloor(game, 2);
  yield { name: "setting" };
  game.play({ type: "spoken", seat: 2 });
  giveFloor(game, 0);
  game.note(0, words.truth);
  yield { name: "lie" };
  game.play({ type: "x-card" });
  yield { name: "x-card" };
  game.play({ type: "resume" });
  game.until((now) => talkOf(now)?.floor === null);
  yield { name: "all-spoken" };
  game.play({ type: "close" });
}

/** The most that the window must hold: a hand of seven cards, and a Bank of seven. */
function* crowdedRound(game: Rehearsal): Generator<Scene> {
  betAndDeal(game, "2S 2H 2D 3C 10H 10S 9C 8C 10D 8H 7C 7D QC 4H", "2H 3S AC 4C 3D 4S 5S 3C 6S");
  for (let card = 0; card < 5; card++) game.play({ type: "hit", seat: 0 });
  game.play({ type: "stand", seat: 0 });
  for (let card = 0; card < 3; card++) game.play({ type: "hit", seat: 1 });
  game.rig(faces("3H 2C 2D 2S 4D 4H")).until("narration");
  yield { name: "crowded" };
  pickAll(game, "4D 4D 2C");
  yield { name: "croupier", open: ["open-croupier"] };
  yield { name: "seat", open: ["seat-0"] };
  game.play({ type: "close" });
}

function* ending(game: Rehearsal, words: Wording): Generator<Scene> {
  game.play({ type: "break" });
  yield { name: "break" };
  game.play({ type: "resume" });
  while (game.game.blind === 1) {
    // Nobody is to run out of chips, or make a fortune, before the shoe is empty.
    for (const [seat, { chips, debts }] of game.game.seats.entries())
      if (chips !== 4 + seat) game.play({ type: "correct", seat, chips: 4 + seat, debts });
    game.until("narration").until("betting");
  }
  yield { name: "blind-rises" };
  game.until((now) => talkOf(now)?.floor === null);
  game.play({ type: "correct", seat: 2, chips: 19, debts: 2 }).play({ type: "close" });
  giveFloor(game, 2);
  yield { name: "fortune" };
  game.play({ type: "playOn" });
  game.play({ type: "correct", seat: 0, chips: 0, debts: 6 });
  game.rig([], [3, 6]);
  game.play({ type: "borrow", seat: 0 });
  yield { name: "epilogue" };
  for (const [seat, image] of words.lastImages.entries()) {
    giveFloor(game, seat);
    game.note(seat, image, "epilogue");
    game.play({ type: "spoken", seat });
  }
  game.until("closing");
  yield { name: "closing" };
  yield { name: "chronicle", open: ["open-chronicle"] };
}

/** An evening that passes through every phase. The first seat is the Croupier. */
export function* everyPhase(game: Rehearsal, words: Wording): Generator<Scene> {
  yield* setUp(game, words);
  yield* firstRound(game, words);
  yield* secondRound(game, words);
  yield* crowdedRound(game);
  yield* ending(game, words);
}

/** A confession at length, as a note and then in writing. It leaves the table as it found it. */
function* atLength(game: Rehearsal, words: Wording): Generator<Scene> {
  game.note(0, words.wholeTruth);
  yield { name: "long-confession" };
  game.note(0, words.truth);
  const write = { type: "write", gameId: game.story.gameId, telling: game.story.onStage?.id ?? "" } as const;
  game.play({ ...write, text: words.wholeTruth }, 0);
  yield { name: "letter" };
  yield { name: "desk", open: ["answer"] };
  game.play({ ...write, text: "" }, 0);
}

/** The same evening, with the screens that only show when someone goes looking for them. */
export function* everyScreen(game: Rehearsal, words: Wording): Generator<Scene> {
  for (const scene of everyPhase(game, words)) {
    yield scene;
    if (scene.name === "lie") yield* atLength(game, words);
  }
  for (const question of ["setting2", "setting5"] as const) game.play({ type: "ruleOutQuestion", question, out: true });
  yield { name: "limits-panel", open: ["open-limits"] };
  yield { name: "lift-limit", open: ["open-limits", "question-setting2"] };
}
