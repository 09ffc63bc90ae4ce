// The moments that ask most of a screen, and that an ordinary evening may never reach.
import { readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { queuedScenes } from "../../src/engine/debt.ts";
import { playset } from "../../src/story/playset.ts";
import { ROOT } from "../build/paths.ts";
import type { Rehearsal } from "../common/rehearsal.ts";
import { type Scene, type Wording, betAndDeal, giveFloor } from "./script.ts";
import { talkOf } from "../../src/engine/talk.ts";

const DEAUVILLE = path.join(ROOT, "assets/playsets/deauville.json");

export function* extremes(game: Rehearsal, words: Wording): Generator<Scene> {
  const seats = [...words.names.keys()];
  game.play({ type: "playset", playset: v.parse(playset, JSON.parse(readFileSync(DEAUVILLE, "utf8"))) });
  yield { name: "playset" };
  yield { name: "lobby-menu", open: ["menu"] };
  game.sit(words.names).play({ type: "options", options: { decks: 3 } });
  yield { name: "full-lobby" };
  game.until("limits");
  yield { name: "playset-limits" };
  game.until("cast");
  yield { name: "no-card-yet" };
  game.until("betting");
  yield { name: "bet-for", open: ["seat-1", "panel-act-1"] };
  betAndDeal(game, "KH 9D 10H 6C AS KS 9C 10D 10S 10D AH 7H KD 9S", "QC 9H");
  game.until("narration");
  yield { name: "tie-first" };
  game.play({ type: "spoken", seat: 0 });
  const sharing = talkOf(game.game)?.parts.filter(({ kind }) => kind === "theme") ?? [];
  for (const { seat } of sharing) game.play({ type: "pick", seat, face: "9H" });
  const [first = 1] = sharing.map(({ seat }) => seat);
  giveFloor(game, first);
  yield { name: "not-this-one", open: ["decline"] };
  game.note(first, words.truth).play({ type: "spoken", seat: first });
  yield { name: "follower" };
  game.until("betting");
  yield { name: "seats", open: ["open-seats"] };

  for (const seat of [0, 1]) game.play({ type: "correct", seat, chips: 0, debts: 5 });
  yield { name: "short-of-chips" };
  game.rig([], [5, 5, ...seats.slice(2).map(() => 6)]);
  for (const seat of seats) game.play({ type: "borrow", seat });
  yield { name: "collector" };
  for (const { seat } of queuedScenes(game.game)) game.play({ type: "scene", seat });
  yield { name: "all-borrow" };

  game.play({ type: "end" });
  giveFloor(game, 0);
  const text = Array.from({ length: 10 }, () => words.wholeTruth).join("\n\n");
  game.play({ type: "write", gameId: game.story.gameId, telling: game.telling(0, "epilogue").id, text }, 0);
  yield { name: "long-epilogue" };
  for (const seat of seats) {
    giveFloor(game, seat);
    game.note(seat, words.wholeTruth, "epilogue").play({ type: "spoken", seat });
  }
  game.until("closing");
  yield { name: "long-closing" };
  yield { name: "life", open: ["read-chronicle", "read-by-0"] };
}
