// The GM's list of playsets.
import { type Playset, textIn } from "../../story/playset.ts";
import { localPicture } from "../../table/save/brought-file.ts";
import { type Button, type Extras, button, localButton, whyNot } from "../common/buttons.ts";
import type { PlaysetIntent } from "../common/intent.ts";
import type { Say } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import { type PanelContent, type MenuGroup, panelEntry } from "../common/panel.ts";
import { confirmation } from "../common/confirmation.ts";

export const titleOfPlayset = (t: Say, { title }: Pick<Playset, "title">): string =>
  textIn(t.lang, title) || t("Playset.Untitled");

export const shelfButton = (
  id: string,
  label: string,
  does: PlaysetIntent["does"],
  key = "",
  extras?: Extras,
): Button => button(id, label, { type: "playsets", does, key }, extras);

interface ShelfView {
  tools: Button[];
  /** Why none can be picked now. */
  why: string | null;
  entries: { title: string; pitch: string; source: string; picture: string; chosen: boolean; buttons: Button[] }[];
}

export function shelfPanel(screen: Screen): PanelContent<ShelfView> | null {
  const { t, story, me } = screen;
  if (!me.isGM) return null;
  const why = whyNot(screen, { type: "playset", playset: null });
  const quiet = { look: "quiet" } as const;
  const entries = screen.playsets().map(({ key, playset, source, editable }) => {
    const title = titleOfPlayset(t, playset);
    const remove = confirmation("deletePlayset", { type: "playsets", does: "delete", key }, title, {
      name: "playsets",
    });
    return {
      title,
      source,
      pitch: textIn(t.lang, playset.pitch),
      picture: localPicture(playset.backdrop),
      chosen: playset.id === story.playset?.id,
      buttons: [
        ...(why ? [] : [shelfButton(`playset-pick-${key}`, t("Playset.Pick"), "pick", key)]),
        ...(editable
          ? [
              localButton(
                `playset-edit-${key}`,
                t("Playset.Edit"),
                { panel: { name: "editor", key, page: "place" } },
                quiet,
              ),
            ]
          : []),
        shelfButton(`playset-copy-${key}`, t("Playset.Copy"), "copy", key, quiet),
        shelfButton(`playset-download-${key}`, t("Playset.Download"), "download", key, quiet),
        ...(editable ? [localButton(`playset-delete-${key}`, t("Playset.Delete"), { panel: remove }, quiet)] : []),
      ],
    };
  });
  const tools = [
    ...(story.playset && !why ? [shelfButton("playset-none", t("Playset.None"), "pick")] : []),
    shelfButton("playset-new", t("Playset.New"), "copy"),
    shelfButton("playset-import", t("Playset.Import"), "import"),
  ];
  return { title: t("Playset.Title"), body: { tools, why, entries } };
}

export const playsetEntries = (screen: Screen): MenuGroup => ({
  buttons: screen.me.isGM ? [panelEntry(screen, screen.t("Playset.Title"), { name: "playsets" })] : [],
});
