import { type Button, button, commandButton, localButton } from "../../../common/buttons.ts";
import { shortNameOf } from "../../../common/labels.ts";
import type { Panel } from "../../../common/local.ts";
import type { Screen } from "../../../common/screen.ts";
import type { MenuGroup } from "./group.ts";

/** An entry that opens a panel. Under the X-card, only the limits may open. */
export function panelEntry({ t, stop }: Screen, label: string, panel: Panel, detail?: string): Button {
  const why = stop === "x-card" && panel.name !== "limits" ? t("Refusal.stopped") : undefined;
  return localButton(`open-${panel.name}`, label, { panel }, { why, detail });
}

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

      button("rules", t("Bar.Rules"), { type: "rules" }),
      commandButton(screen, "break", t("Bar.Break"), { type: "break" }),
    ],
  };
}
