// Where each field's unsent text is kept, and when it goes.
import { isAllowed } from "../../engine/prompts.ts";
import { identityOf } from "../../story/telling-id.ts";
import type { Command } from "../../table/commands/commands.ts";
import { type Save, strikesOf } from "../../table/save/save.ts";
import type { Local, NoteTarget } from "./local.ts";

export type TextField = "name" | "age" | "look" | "details" | "player";
export type Drafts = Record<string, string>;

/** The commands that carry what was typed about a telling. */
const TEXT_KINDS = ["note", "write", "answer"] as const;
type TextKind = (typeof TEXT_KINDS)[number];

/** The one kind of key: what the text belongs to, which is a game unless it is a playset or an Actor, and then its field. */
const keyOf = (owner: string, ...field: (string | number)[]): string => [owner, ...field].join("/");

export const DRAFTS = {
  limit: (gameId: string): string => keyOf(gameId, "limit"),
  guest: (gameId: string): string => keyOf(gameId, "guest"),
  endTime: (gameId: string): string => keyOf(gameId, "end"),
  title: (gameId: string): string => keyOf(gameId, "title"),
  /** The count of strikes is part of the key, so a strike leaves every copy of the text under a key that is dead. */
  text: (kind: TextKind, { gameId, telling }: NoteTarget, strikes: number): string =>
    keyOf(gameId, kind, telling, strikes),
  seat: (gameId: string, seat: number): string => keyOf(gameId, "seat", seat),
  field: (owner: string, field: TextField | "chips" | "debts"): string => keyOf(owner, field),
  playset: (key: string, path: string): string => keyOf(key, path),
};

/** The drafts of this kind, the oldest first. */
export function textDrafts(
  drafts: Drafts,
  kind?: TextKind,
): (NoteTarget & { key: string; strikes: number; text: string })[] {
  return Object.entries(drafts).flatMap(([key, text]) => {
    const [gameId, own, telling, strikes] = key.split("/");
    const wanted = TEXT_KINDS.some((one) => one === own && one === (kind ?? one));
    return gameId && telling && wanted ? { key, gameId, telling, strikes: Number(strikes), text } : [];
  });
}

/** The keys to drop: what was struck, a note on a subject that was dropped, and any correction whose panel has been closed. */
export function deadDrafts(drafts: Drafts, save: Save, { panel }: Local): string[] {
  const struck = textDrafts(drafts).filter(
    ({ gameId, telling, strikes }) => strikes < strikesOf(save, gameId, telling),
  );
  const dropped = textDrafts(drafts, "note").filter(({ telling }) => {
    const key = identityOf(telling)?.key;
    return key && !isAllowed(save.head.game, key) && panel?.name !== "chronicle";
  });
  const open = panel?.name === "seat" ? DRAFTS.seat(save.head.gameId, panel.seat) : null;
  const abandoned = (key: string): boolean => /\/(chips|debts)$/.test(key) && key.replace(/\/\w+$/, "") !== open;
  return [...new Set([...struck, ...dropped].map(({ key }) => key)), ...Object.keys(drafts).filter(abandoned)];
}

/** The keys to drop now that the table has saved this command. One stays if more has been typed in it since. */
export function savedDrafts(drafts: Drafts, save: Save, command: Command): string[] {
  const holding = (key: string, saved: string): string[] => (drafts[key]?.trim() === saved.trim() ? [key] : []);
  if (command.type === "addLine") return holding(DRAFTS.limit(save.head.gameId), command.text);
  if (command.type === "seatGuest") return holding(DRAFTS.guest(save.head.gameId), command.name);
  if (command.type === "renameGuest")
    return holding(DRAFTS.field(DRAFTS.seat(save.head.gameId, command.seat), "player"), command.name);
  if (command.type === "note" || command.type === "write" || command.type === "answer")
    return holding(DRAFTS.text(command.type, command, strikesOf(save, command.gameId, command.telling)), command.text);
  if (command.type !== "describe" && command.type !== "correct") return [];
  const owner = DRAFTS.seat(save.head.gameId, command.seat);
  if (command.type === "correct") return [DRAFTS.field(owner, "chips"), DRAFTS.field(owner, "debts")];
  return (["name", "age", "look"] as const)
    .filter((field) => field in command.character)
    .flatMap((field) => holding(DRAFTS.field(owner, field), String(command.character[field] ?? "")));
}
