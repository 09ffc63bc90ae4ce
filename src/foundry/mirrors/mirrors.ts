import type { Save } from "../../table/save/save.ts";
import { session } from "../connection.ts";
import { oneAtATime } from "../tasks.ts";
import { mirrorActors } from "./actors.ts";
import { mirrorChat } from "./chat.ts";
import { mirrorJournal } from "./journal.ts";
import { mirrorStacks } from "./stacks.ts";

/** Each mirror runs by itself on the latest save: one that is slow or fails holds up neither play nor the others. */
const asAuthority = (mirror: (save: Save) => Promise<void>): (() => void) =>
  oneAtATime(async () => {
    const current = session();
    if (current?.isAuthority && current.save) await mirror(current.save);
  });

const shared = [
  asAuthority(mirrorChat),
  asAuthority((save) => mirrorStacks(save.head.game)),
  asAuthority((save) => mirrorJournal(save, (number) => session()?.forget(number))),
];

export function updateMirrors(): void {
  for (const mirror of shared) mirror();
}

export const updateActors = oneAtATime(async () => {
  const current = session();
  if (current?.save && (current.link === "ready" || current.link === "needsGM")) await mirrorActors(current.save);
});
