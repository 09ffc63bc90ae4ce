// What the table's window does about the page on which a telling or an answer is typed.
import * as v from "valibot";
import { whole } from "../../engine/schema.ts";
import { tellingId } from "../../story/telling-id.ts";
import type { Command } from "../../table/commands/commands.ts";
import { endOf, leftOver, postOf } from "../../views/writing/desk.ts";
import { openPage } from "../../views/writing/pen.ts";
import type { Desk } from "./desk.ts";

/** The page that is open, as it is kept through a reload. */
export const keptPen = v.object({
  kind: v.picklist(["write", "answer"]),
  gameId: v.string(),
  telling: tellingId,
  seat: whole,
});

const endIn = ({ screen }: Desk, telling: string): Command | null => screen && endOf(screen, telling);

/** With `finish`, the writer's turn ends once the text is saved. A refused one ends nothing. */
export async function post(desk: Desk, finish: boolean): Promise<void> {
  const page = desk.screen && openPage(desk.screen);
  if (!page || !(await desk.submit(postOf(page))) || !finish) return;
  const end = endIn(desk, page.pen.telling);
  if (end) await desk.submit(end);
}

export function reuseDraft(desk: Desk): void {
  const { screen, table } = desk;
  const page = screen && openPage(screen);
  const left = page && leftOver(screen, page);
  if (!left) return;
  table.drafts.set(page.draft, left.text);
  if (left.key) table.drafts.set(left.key, null);
  desk.set({});
  desk.focus("rnvp-writing");
}

/** A page closes once it is saved or its turn is over, unless it holds words that the table does not have. */
export function afterWriting(desk: Desk, command: Command): void {
  const { screen } = desk;
  if (!screen) return;
  const page = openPage(screen);
  const saved = command.type === page?.pen.kind;
  const over = ["spoken", "scene", "pass"].includes(command.type) && page?.telling.status !== "waiting";
  if (page && (saved || (over && page.pen.kind === "write")) && page.value.trim() === page.saved)
    desk.set({ pen: null });
}
