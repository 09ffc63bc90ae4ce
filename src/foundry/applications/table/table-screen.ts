import type { Local } from "../../../views/common/local.ts";
import { type Pace, type Screen, screenOf } from "../../../views/common/screen.ts";
import { session, users } from "../../connection.ts";
import { archives } from "../../data/archives.ts";
import { actorAt } from "../../data/characters.ts";
import { SYSTEM_ID } from "../../ids.ts";
import { say } from "../../language.ts";
import { typing } from "../../typing.ts";
import { canBrowse } from "../character/editing.ts";
import { drafts } from "../page/tab-memory.ts";
import { shelf } from "../../data/shelf.ts";
import { playsets } from "../../playsets/library.ts";

/** The table as this user sees it now, or null if there is no save to show. */
export function screenNow(local: Local, pace: Pace): Screen | null {
  const current = session();
  const everyone = users();
  const me = everyone.find(({ id }) => id === game.user.id);
  if (!current?.save || current.fault || !me) return null;
  const { save } = current;
  return screenOf(
    save,
    {
      t: say(),
      stop: current.stop,
      link: current.link,
      me,
      users: everyone,
      local,
      drafts: drafts(),
      hints: game.settings.get(SYSTEM_ID, "hints"),
      canBrowse: canBrowse(),
      pending: current.pending,
      writers: typing()?.seats,
      refusalOf: (command) => current.refusalOf(command),
      hasSheet: (seat) => actorAt(save, seat)?.visible ?? false,
      playsets,
    },
    pace,
    () => archives(save),
    shelf,
  );
}
