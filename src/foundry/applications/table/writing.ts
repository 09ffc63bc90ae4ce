// What the table's window does about the page on which a telling or an answer is typed.
import * as v from "valibot";
import { whole } from "../../../engine/schema.ts";
import { tellingId } from "../../../story/telling-id.ts";
import type { Command } from "../../../table/commands/commands.ts";
import type { Pen } from "../../../views/common/local.ts";
import { endOf, postOf } from "../../../views/writing/desk.ts";
import { openPage } from "../../../views/writing/pen.ts";
import { recall } from "../page/tab-memory.ts";
import type { Desk } from "./desk.ts";

const pen = v.object({ kind: v.picklist(["write", "answer"]), gameId: v.string(), telling: tellingId, seat: whole });

/** The page that was open before a reload. */
export const recalledPen = (): Pen | null => v.parse(v.fallback(v.nullable(pen), null), recall("pen"));

/** The text whose saving is to end its writer's turn. A refused one ends nothing. */
let finishing: string | null = null;

export function post(desk: Desk, finish: boolean): void {
  const page = desk.screen && openPage(desk.screen);
  if (!page) return;
  finishing = finish ? page.value : null;
  desk.table.submit(postOf(page));
}

export function reuseDraft(desk: Desk, { from, to }: { from: string; to: string }): void {
  const { drafts } = desk.table;
  const text = drafts.all[from];
  if (text === undefined) return;
  drafts.set(to, text);
  drafts.set(from, null);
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
  if (command.type !== "write" || command.text !== finishing) return;
  finishing = null;
  const end = endOf(screen, command.telling);
  if (end) desk.table.submit(end);
}
