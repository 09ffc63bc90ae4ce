import type { Command } from "../../table/commands/commands.ts";
import { savedDrafts } from "../../views/common/drafts.ts";
import type { Local } from "../../views/common/local.ts";
import type { Desk } from "./desk.ts";
import { afterWriting } from "./writing.ts";
import { seating } from "../../views/keeping/games.ts";

/** Each of these is what its panel was opened for. */
const CLOSING: Command["type"][] = [
  "advance",
  "end",
  "restart",
  "playOn",
  "floor",
  "strike",
  "choose",
  "takeCharacter",
];

/** Only once the table has saved a command, so that a refusal or a reload loses nothing. */
export function dropSavedDrafts({ table: { save, drafts } }: Desk, command: Command): void {
  if (save) drafts.drop(savedDrafts(drafts.all, save, command));
}

/** What a screen puts away once the table has saved one of its commands. */
export function afterApplied(desk: Desk, { panel, pen }: Local, command: Command): void {
  const { type } = command;
  if (panel?.name === "previously" || (panel && CLOSING.includes(type))) desk.set({ panel: null });
  // The editor also sends its playset, and stays open.
  if (type === "playset" && panel?.name === "playsets") desk.set({ panel: null });
  if (
    type === "handOver" &&
    !desk.table.save?.story.people.some(({ owner }) => owner.kind === "kept") &&
    panel?.name === "seats"
  )
    desk.set({ panel: null });
  if (type === "resumeGame") desk.set({ panel: seating(desk.table.save) });
  if ((type === "ruleOutQuestion" || type === "deleteGame") && panel?.name === "confirm")
    desk.set({ panel: panel.back });
  if (type === "pick") desk.set({ changing: false });
  // The next person at this screen must not find this one's stake.
  if (type === "bet" && command.seat !== desk.screen?.seat) desk.set({ stake: null });
  if (type === "note") desk.set({ noteFor: null });
  if (pen) afterWriting(desk, command);
}
