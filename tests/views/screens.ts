import path from "node:path";
import Handlebars from "handlebars";
import { type Command, judge } from "../../src/table/commands/commands.ts";
import { type Local, NOTHING_LOCAL } from "../../src/views/common/local.ts";
import type { Say } from "../../src/views/common/say.ts";
import { type Screen, type Viewer, screenOf as screenFor } from "../../src/views/common/screen.ts";
import { tableView } from "../../src/views/table/table.ts";
import { filesIn, read } from "../content/files.ts";
import type { RandomEvening } from "./evenings.ts";

const handlebars = Handlebars.create();
handlebars.registerHelper({
  localize: (key, { hash, data }) => data.root.t(key.replace("RNVP.", ""), hash),
  eq: (a, b) => a === b,
  gt: (a, b) => a > b,
  not: (a) => !a,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
});
for (const file of filesIn("templates", ".hbs"))
  handlebars.registerPartial(`rnvp-${path.basename(file, ".hbs")}`, read(file));
const template = handlebars.compile(read("templates/table.hbs"));

export const draw = (screen: Screen, more = {}) =>
  template({ ...tableView(screen), ...more, t: screen.t, lang: screen.t.lang });

export function screenOf(table: RandomEvening, me: Viewer, t: Say, set: Partial<Local> = {}, pace = false): Screen {
  const { save: now, before, users } = table;
  const held = pace && now.head.game.loans.length > before.head.game.loans.length;
  const turning = pace && now.head.game.phase.name === "narration" && now.head.game.bank.length > 0 && !now.head.stop;
  const around = {
    t,
    stop: now.head.stop,
    link: "ready" as const,
    me,
    users,
    local: { ...NOTHING_LOCAL, ...set },
    drafts: {},
    hints: true,
    canBrowse: me.isGM,
    now: 0,
    hasAccounts: true,
    hasMusic: true,
    pending: [],
    refusalOf: (asked: Command) => judge(now, { user: me.id, users }, asked),
    hasSheet: (seat: number) => seat % 2 === 0,
    detailsOf: () => "",
    playsets: () => [],
    rules: () => [],
  };
  const bankShown = turning && !held ? 1 + table.pick(now.head.game.bank.length) : null;
  return screenFor(now, around, { held: held ? before : null, bankShown });
}
