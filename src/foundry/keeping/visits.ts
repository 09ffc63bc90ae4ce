// How far this browser last saw the game. It holds the ids of tellings, and none of their text.
import * as v from "valibot";
import type { Save } from "../../table/save/save.ts";
import type { Panel } from "../../views/common/local.ts";
import { storyOf } from "../../views/common/screen.ts";
import { type Visit, nextVisit, visit, welcomeBack } from "../../views/keeping/visit.ts";
import { SYSTEM_ID } from "../ids.ts";

const stored = v.fallback(v.nullable(v.pipe(v.string(), v.parseJson(), visit)), null);
const key = (): string => `${SYSTEM_ID}.${game.user.id}.visit`;

/** A browser may forbid storage. It then knows only of this visit. */
function lastVisit(): Visit | null {
  try {
    return v.parse(stored, localStorage.getItem(key()));
  } catch {
    return null;
  }
}

let last: Visit | null | undefined;
let looking = false;

function note(save: Save): void {
  last = nextVisit(save.head, storyOf(save, false), Date.now());
  try {
    localStorage.setItem(key(), JSON.stringify(last));
  } catch {
    // It is still in memory.
  }
}

let noted = "";

/** For each change. Returns "Previously" to someone who has just come back to the table after a while. */
export function followVisit(save: Save, visible: boolean): Panel | null {
  last ??= lastVisit();
  const { head } = save;
  const arriving = visible && (!looking || last?.gameId !== head.gameId);
  const panel = arriving ? welcomeBack(head, storyOf(save, false), last, Date.now()) : null;
  const now = [head.gameId, head.rev, visible].join();
  // Leaving is noted too, but what came with it has not been seen.
  if (visible ? now !== noted : looking && noted.startsWith(`${head.gameId},${head.rev},`)) note(save);
  noted = now;
  looking = visible;
  return panel;
}
