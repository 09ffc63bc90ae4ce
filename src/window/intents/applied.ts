import type { Command } from "../../table/commands/commands.ts";
import { savedDrafts } from "../../views/common/drafts.ts";
import type { Local } from "../../views/common/local.ts";
import type { Desk } from "./desk.ts";
import { afterWriting } from "./writing.ts";
import { seating } from "../../views/guests/seats.ts";
import { MOVES } from "../../engine/moves.ts";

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

/** For a game that has just come to the table. */
export function offerSeats(desk: Desk): void {
  const panel = desk.screen?.hasAccounts ? seating(desk.table.save) : null;
  if (panel) desk.set({ panel });
}

/** What a screen puts away once the table has saved one of its commands. */
export function afterApplied(desk: Desk, { panel, pen, acting }: Local, command: Command): void {
  const { type } = command;
  if (panel?.name === "previously" || (panel && CLOSING.includes(type))) desk.set({ panel: null });
  // The editor also sends its playset, and stays open.
  if (type === "playset" && panel?.name === "playsets") desk.set({ panel: null });
  if (type === "handOver" && panel?.name === "seats" && !seating(desk.table.save)) desk.set({ panel: null });
  if (type === "resumeGame") offerSeats(desk);
  if ((type === "ruleOutQuestion" || type === "deleteGame") && panel?.name === "confirm")
    desk.set({ panel: panel.back });
  if (["pick", "swap", "reask", "pass"].includes(type)) desk.set({ changing: false, declining: false });
  // "Play as" lasts for one move. Trying another card is no move yet.
  const played = "seat" in command && command.seat === acting && type in MOVES && type !== "draw" && type !== "choose";
  if (played && desk.screen?.mySeats.includes(command.seat)) desk.set({ acting: null });
  if (panel?.name === "arrival" && (type === "sit" || type === "handOver")) desk.set({ panel: null });
  // The next person at this screen must not find this one's stake.
  if (type === "bet" && command.seat !== desk.screen?.seat) desk.set({ stake: null });
  if (type === "note") desk.set({ noteFor: null });
  if (pen) afterWriting(desk, command);
}
