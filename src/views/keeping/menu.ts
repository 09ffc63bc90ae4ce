import type { Button } from "../common/buttons.ts";
import type { Screen } from "../common/screen.ts";
import type { MenuGroup } from "../table/panels/menu/group.ts";
import { panelEntry } from "../table/panels/menu/pages.ts";
import { seatsToGive } from "./games.ts";

export function keepingEntries(screen: Screen): MenuGroup {
  const { t, head, me } = screen;
  const entries: (Button | false)[] = [
    (me.isGM || (head.games ?? 0) + head.number > 1) &&
      panelEntry(screen, t("Games.Past"), { name: "games" }, me.isGM ? t("Games.AndImport") : undefined),
    seatsToGive(screen).length > 0 && panelEntry(screen, t("Games.Seats"), { name: "seats" }),
  ];
  return { buttons: entries.filter((entry) => entry !== false) };
}
