import type { Button } from "../../common/buttons.ts";
import type { Screen } from "../../common/screen.ts";
import { displayEntries } from "./menu/display.ts";
import { languageEntries } from "./menu/language.ts";
import { pageEntries } from "./menu/pages.ts";
import { keepingEntries } from "../../keeping/menu.ts";
import { playsetEntries } from "../../playset/shelf.ts";

export interface MenuGroup {
  buttons: Button[];
  /** The buttons are choices, side by side. */
  row?: boolean;
  /** A sentence under them. */
  text?: string;
}

export interface MenuView {
  groups: MenuGroup[];
}

/** The menu, from top to bottom. A new group is a file in `menu/`, named here. */
const GROUPS: ((screen: Screen) => MenuGroup)[] = [
  pageEntries,
  keepingEntries,
  playsetEntries,
  displayEntries,
  languageEntries,
];

export const menuView = (screen: Screen): MenuView => ({
  groups: (screen.local.display ? [displayEntries] : GROUPS)
    .map((group) => group(screen))
    .filter(({ buttons }) => buttons.length > 0),
});
