import { commandButton, localButton } from "../../../common/buttons.ts";
import { shortNameOf } from "../../../common/labels.ts";
import type { Screen } from "../../../common/screen.ts";
import { type MenuGroup, panelEntry } from "../../../common/panel.ts";

export const sharingEntries = (screen: Screen): MenuGroup => ({
  buttons: [panelEntry(screen, screen.t("Guests.Title"), { name: "guests" })],
});

export function pageEntries(screen: Screen): MenuGroup {
  const { t, head, story } = screen;
  const croupier = head.croupier === null ? undefined : shortNameOf(story, head.croupier);
  return {
    buttons: [
      ...(head.game.round > 0 && !screen.practice
        ? [panelEntry(screen, t("Previously.Title"), { name: "previously" })]
        : []),
      panelEntry(screen, t("Bar.Chronicle"), { name: "chronicle", gameId: head.gameId }),
      panelEntry(screen, t("Bar.Limits"), { name: "limits" }),
      panelEntry(screen, t("Seat.Croupier"), { name: "croupier" }, croupier),

      localButton("rules", t("Bar.Rules"), { panel: { name: "rules" } }),
      commandButton(screen, "break", t("Bar.Break"), { type: "break" }),
    ],
  };
}
