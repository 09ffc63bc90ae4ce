import type { Screen } from "../../common/screen.ts";
import { displayEntries } from "./menu/display.ts";
import type { MenuGroup } from "../../common/panel.ts";
import { languageEntries } from "./menu/language.ts";
import { pageEntries, sharingEntries } from "./menu/pages.ts";
import { keepingEntries } from "../../keeping/menu.ts";
import { playsetEntries } from "../../playset/shelf.ts";
import { practiceEntries } from "../../practice/guide.ts";

export interface MenuView {
  groups: MenuGroup[];
}

type Entries = (screen: Screen) => MenuGroup;

/** The menu, from top to bottom. The language comes first, for whoever cannot read the rest. */
const GROUPS: Entries[][] = [
  [languageEntries],
  [pageEntries],
  [keepingEntries, playsetEntries],
  [sharingEntries, practiceEntries, displayEntries],
];

/** A practice game has nothing of the world's to offer. */
const IN_PRACTICE = [[languageEntries], [pageEntries], [practiceEntries]];

const joined = (upper: MenuGroup, lower: MenuGroup): MenuGroup => ({
  ...lower,
  buttons: [...upper.buttons, ...lower.buttons],
});

export const menuView = (screen: Screen): MenuView => ({
  groups: (screen.local.display ? [[displayEntries]] : screen.practice ? IN_PRACTICE : GROUPS)
    .map((group) => group.map((entries) => entries(screen)).reduce(joined))
    .filter(({ buttons }) => buttons.length > 0),
});
