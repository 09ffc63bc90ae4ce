import { type Command, judge } from "../../src/table/commands/commands.ts";
import type { Drafts } from "../../src/views/common/drafts.ts";
import { type Local, NOTHING_LOCAL } from "../../src/views/common/local.ts";
import { type Screen, type Surroundings, screenOf } from "../../src/views/common/screen.ts";
import type { Rehearsal } from "../../tools/common/rehearsal.ts";
import { sayIn } from "./support.ts";

const t = await sayIn("en");

/** The screen of the user at this place in a rehearsal's list. */
export function seenBy(
  { save, users }: Rehearsal,
  place: number,
  set: Partial<Local> = {},
  drafts: Drafts = {},
  more: Partial<Surroundings> = {},
): Screen {
  const viewers = users.map((user) => ({ ...user, color: "#336699" }));
  const me = viewers[place];
  const around = {
    ...{ t, me, drafts, users: viewers, stop: save.head.stop, local: { ...NOTHING_LOCAL, ...set } },
    ...{
      link: "ready" as const,
      hints: false,
      canBrowse: false,
      pending: [],
      hasSheet: () => false,
      hasAccounts: true,
      now: 0,
      detailsOf: () => "",
    },
    refusalOf: (asked: Command) => judge(save, { user: me.id, users }, asked),
  };
  return screenOf(save, { ...around, ...more }, { held: null, bankShown: null });
}
