import { eveningOf, seatOf } from "../../table/save/save.ts";
import { beforeResults } from "../../views/table/awaited.ts";
import { undoneText } from "../../views/chat/chat.ts";
import { nameOf } from "../../views/common/labels.ts";
import type { Local, Screen } from "../../views/common/screen.ts";
import { archives } from "../data/archives.ts";
import { actorAt } from "../data/characters.ts";
import { session, users } from "../connection.ts";
import { SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { ownTables } from "../data/own-tables.ts";
import type { Pacing } from "./pacing.ts";
import { drafts } from "./tab-memory.ts";
import { canBrowse } from "./editing.ts";

/** The table as this user sees it now, or null if there is no save to show. */
export function screenNow(local: Local, { held, bankShown }: Pacing): Screen | null {
  const current = session();
  const everyone = users();
  const me = everyone.find(({ id }) => id === game.user.id);
  if (!current?.save || current.fault || !me) return null;
  const t = say();
  const save = held ?? current.save;
  const { head } = save;
  const shown = bankShown === null ? head.game : beforeResults(head.game, bankShown);
  const mySeat = seatOf(head, me.id);
  const isCroupier = mySeat !== null && mySeat === head.croupier;
  const last = save.undo[head.moves - 1];
  return {
    t,
    head,
    game: shown,
    evening: { ...eveningOf(save), game: shown },
    lines: save.lines,
    stop: current.stop,
    link: current.link,
    waiting: held ? "dice" : bankShown === null ? null : "bank",
    me,
    users: everyone,
    mySeat,
    seat: isCroupier && local.acting !== null && local.acting < head.users.length ? local.acting : mySeat,
    isCroupier,
    local,
    drafts: drafts(),
    lastMove: last && undoneText(t, last.move, last.seat === null ? null : nameOf(save.story, last.seat)),
    hints: game.settings.get(SYSTEM_ID, "hints"),
    canBrowse: canBrowse(),
    pending: current.pending,
    refusalOf: (command) => current.refusalOf(command),
    hasSheet: (seat) => actorAt(save, seat)?.visible ?? false,
    archives: () => archives(save),
    ownTables,
  };
}
