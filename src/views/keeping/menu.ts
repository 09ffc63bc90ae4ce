import type { Button } from "../common/buttons.ts";
import type { Screen } from "../common/screen.ts";
import { type MenuGroup, panelEntry } from "../common/panel.ts";
import { givesSeats } from "../guests/seats.ts";

export function keepingEntries(screen: Screen): MenuGroup {
  const { t, head, me } = screen;
  const entries: (Button | false)[] = [
    (me.isGM || (head.games ?? 0) + head.number > 1) &&
      panelEntry(screen, t("Games.Past"), { name: "games" }, me.isGM ? t("Games.AndImport") : undefined),
    givesSeats(screen) && panelEntry(screen, t("Games.Seats"), { name: "seats" }),
  ];
  return { buttons: entries.filter((entry) => entry !== false) };
}
