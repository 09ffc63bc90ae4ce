import type { Face } from "../../src/engine/cards.ts";
import { queuedScenes } from "../../src/engine/debt.ts";
import { talkOf } from "../../src/engine/talk.ts";
import { SYSTEM_PATH } from "../../src/views/common/labels.ts";
import type { Rehearsal } from "../common/rehearsal.ts";

/** A moment worth looking at, and what each viewer clicks on their own screen to see it. */
export interface Scene {
  name: string;
  open?: string;
}

export interface Wording {
  names: string[];
  look: string;
  veil: string;
  memory: string;
  truth: string;
  setting: string;
  pawned: string;
}

const SEATS = [0, 1, 2, 3, 4, 5, 6];
const CARDS: Face[] = ["5H", "KC", "QH", "AS", "3D", "6C", "9C"];
const PORTRAITS = ["01", "02", "05", "07", "06", "04", "11"];
// The cards are written as the scenarios write them.
const faces = (text: string): Face[] => text.split(" ") as Face[];

function* setUp(game: Rehearsal, words: Wording): Generator<Scene> {
  yield { name: "empty-table" };
  for (const seat of SEATS) game.play({ type: "sit", actor: null, card: CARDS[seat] ?? null, character: {} }, seat);
  game.play({ type: "options", options: { decks: 3 } });
  game.play({ type: "advance" });
  game.play({ type: "addLine", kind: "veil", text: words.veil });
  game.play({ type: "ruleOutTheme", face: "7S", out: true });
  yield { name: "limits" };
  game.play({ type: "advance" });
  for (const seat of SEATS) {
    const portrait = `${SYSTEM_PATH}/assets/portraits/${PORTRAITS[seat] ?? ""}.svg`;
    const look = seat === 0 ? words.look : "";
    game.play({
      type: "describe",
      seat,
      character: { name: words.names[seat] ?? "", age: 27 + 6 * seat, look, portrait },
    });
  }
  for (const seat of [1, 4]) game.play({ type: "ready", seat });
  yield { name: "character" };
  for (const seat of [0, 2, 3, 5, 6]) game.play({ type: "ready", seat });
  game.play({ type: "advance" });
  yield { name: "introductions" };
  game.play({ type: "advance" });
}

function betAndDeal(game: Rehearsal, cards: string): void {
  game.rig(faces(cards)).until("playing");
}

const standAll = (game: Rehearsal): Rehearsal => game.until("narration");

/** Those who have a theme to pick take these in turn. */
function pickAll(game: Rehearsal, themes: string): void {
  const choices = faces(themes);
  for (const { seat, kind } of talkOf(game.save.head.game)?.parts ?? []) {
    if (kind === "theme") game.play({ type: "pick", seat, face: choices[seat % choices.length] ?? null });
  }
}

function* firstRound(game: Rehearsal, words: Wording): Generator<Scene> {
  for (const [seat, amount] of [
    [1, 2],
    [2, 1],
    [4, 4],
  ] as const)
    game.play({ type: "bet", seat, amount });
  yield { name: "betting" };
  betAndDeal(game, "KH QD 10H 6C AS QH 9C 9D 10S 10D 7H 8S KD 3S JS 2C 6D");
  standAll(game);
  pickAll(game, "JS 2C 6D 6D 2C 6D 2C");
  game.note(0, words.memory);
  game.note(3, words.setting);
  yield { name: "narration-bright", open: "idea" };
  game.play({ type: "close" });
}

function* secondRound(game: Rehearsal, words: Wording): Generator<Scene> {
  game.play({ type: "correct", seat: 0, chips: 1, debts: 3 });
  game.play({ type: "correct", seat: 5, chips: 0, debts: 1 });
  game.rig([], [4, 2, 5]);
  for (const seat of [0, 5, 1]) game.play({ type: "borrow", seat });
  yield { name: "debt-scene" };
  game.note(0, words.pawned, "scene");
  game.until((table) => queuedScenes(table).length === 0);
  game.play({ type: "bet", seat: 2, amount: 2 });
  betAndDeal(game, "AD 6S 10C 6H AH KS 9H 9S 5H 6H KC 3H JS KD 2C 6D");
  yield { name: "hand" };
  game.play({ type: "stand", seat: 0 });
  game.play({ type: "hit", seat: 1 });
  standAll(game);
  pickAll(game, "JS 2C 2C 6D 6D");
  game.play({ type: "floor", seat: 3 });
  yield { name: "setting" };
  game.play({ type: "spoken", seat: 3 });
  game.play({ type: "floor", seat: 0 });
  yield { name: "lie", open: "idea" };
  game.note(0, words.truth);
  game.play({ type: "x-card" });
  yield { name: "x-card" };
  game.play({ type: "resume" });
  game.play({ type: "close" });
}

/** The most that the window must hold: a hand of seven cards, and a Bank of seven. */
function* crowdedRound(game: Rehearsal): Generator<Scene> {
  betAndDeal(game, "2S 2H 2D 3C 10H 10S 9C 8C 10D 8H 7C 7D QC 4H 2H 3S AC 4C 3D 4S 5S 3C 6S");
  for (let card = 0; card < 5; card++) game.play({ type: "hit", seat: 0 });
  game.play({ type: "stand", seat: 0 });
  for (let card = 0; card < 3; card++) game.play({ type: "hit", seat: 1 });
  game.rig(faces("3H 2C 2D 2S 4D 4H"));
  standAll(game);
  pickAll(game, "4D 4D 2C");
  yield { name: "crowded" };
  yield { name: "croupier", open: "open-croupier" };
  yield { name: "seat", open: "seat-0" };
  game.play({ type: "close" });
}

function* ending(game: Rehearsal): Generator<Scene> {
  game.play({ type: "break" });
  yield { name: "break" };
  game.play({ type: "resume" });
  game.play({ type: "correct", seat: 0, chips: 0, debts: 6 });
  game.rig([], [3, 6]);
  game.play({ type: "borrow", seat: 0 });
  yield { name: "epilogue" };
  game.play({ type: "advance" });
  yield { name: "closing" };
  yield { name: "chronicle", open: "open-chronicle" };
}

/** A seven-seat evening that passes through every phase. The first seat is the Croupier. */
export function* everyPhase(game: Rehearsal, words: Wording): Generator<Scene> {
  yield* setUp(game, words);
  yield* firstRound(game, words);
  yield* secondRound(game, words);
  yield* crowdedRound(game);
  yield* ending(game);
}
