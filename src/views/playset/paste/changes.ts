// What a paste would do to a playset, and the playset's themes as a file to edit.
import { FACES, type Face } from "../../../engine/cards.ts";
import { type Playset, textIn } from "../../../story/playset.ts";
import { cardView } from "../../common/labels.ts";
import type { Say } from "../../common/say.ts";
import { THEME_PARTS, type ThemePart } from "./columns.ts";
import type { PastedTheme } from "./paste.ts";
import { csvOf, oneLine } from "./rows.ts";

export const partName = (t: Say, part: ThemePart): string =>
  t(({ label: "Pack.Column.Theme", bright: "Pack.Column.Bright", dark: "Pack.Column.Dark" } as const)[part]);

export interface ThemeChange {
  face: Face;
  /** `added`: the playset has nothing of its own on that card. */
  kind: "added" | "replaced";
  /** Only the texts that differ, so that a file that comes back as it left keeps every language. */
  texts: PastedTheme;
}

export function changesOf(lang: string, { themes }: Playset, pasted: Map<Face, PastedTheme>): ThemeChange[] {
  return [...pasted].flatMap(([face, theme]) => {
    const own = (part: ThemePart): string => oneLine(textIn(lang, themes[face]?.[part]));
    const changed = THEME_PARTS.filter((part) => theme[part] && theme[part] !== own(part));
    const texts = Object.fromEntries(changed.map((part) => [part, theme[part]]));
    return changed.length > 0 ? { face, kind: THEME_PARTS.some(own) ? "replaced" : "added", texts } : [];
  });
}

/** A new text replaces the old one in every language. Any other stays. */
export function applyChanges({ themes }: Playset, changes: ThemeChange[]): void {
  for (const { face, texts } of changes) themes[face] = { label: "", bright: "", dark: "", ...themes[face], ...texts };
}

/** Every card has a row. The standard texts are left out, or bringing the file back would fix them in one language. */
export const themesFile = (t: Say, { themes }: Playset): string =>
  csvOf(
    [
      [t("Pack.Column.Card"), ...THEME_PARTS.map((part) => partName(t, part))],
      ...FACES.map((face) => [
        cardView(t, face).name,
        ...THEME_PARTS.map((part) => oneLine(textIn(t.lang, themes[face]?.[part]))),
      ]),
    ],
    t.lang,
  );
