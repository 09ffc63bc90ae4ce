import type { Screen } from "../../common/screen.ts";
import { displayEntries } from "./menu/display.ts";
import type { MenuGroup } from "./menu/group.ts";
import { languageEntries } from "./menu/language.ts";
import { pageEntries } from "./menu/pages.ts";
import { keepingEntries } from "../../keeping/menu.ts";
import { playsetEntries } from "../../playset/shelf.ts";
import { practiceEntries } from "../../practice/guide.ts";

export interface MenuView {
  groups: MenuGroup[];
}

/** The menu, from top to bottom. A new group is a file in `menu/`, named here. */
const GROUPS: ((screen: Screen) => MenuGroup)[] = [
  pageEntries,
  keepingEntries,
  playsetEntries,
  practiceEntries,
  displayEntries,
  languageEntries,
];

/** A practice game has nothing of the world's to offer. */
const IN_PRACTICE = [pageEntries, practiceEntries, languageEntries];

export const menuView = (screen: Screen): MenuView => ({
  groups: (screen.local.display ? [displayEntries] : screen.practice ? IN_PRACTICE : GROUPS)
    .map((group) => group(screen))
    .filter(({ buttons }) => buttons.length > 0),
});
