import { type Button, commandButton, localButton, offered, whyNot } from "../../common/buttons.ts";
import type { Screen } from "../../common/screen.ts";
import { restartButton } from "../frame/croupier-place.ts";
import { type OptionsView, optionsView, ruleSwitches } from "../setup/options.ts";
import type { PanelContent } from "../../common/panel.ts";
import { confirmation } from "../../common/confirmation.ts";
import { type ClockView, clockView } from "../frame/clock.ts";

export function croupierPanel(
  screen: Screen,
): PanelContent<{ buttons: Button[]; clock: ClockView | null; options: OptionsView; switches: Button[] }> {
  const { t, game } = screen;
  const buttons = screen.isCroupier
    ? [
        commandButton(screen, "undo", t("Croupier.Undo"), { type: "undo" }, { detail: screen.lastMove }),
        commandButton(
          screen,
          "last-round",
          t("Croupier.LastRound"),
          { type: "lastRound", on: !game.lastRound },
          { on: game.lastRound },
        ),
        localButton(
          "end",
          t("Croupier.End"),
          { panel: confirmation("end", { type: "end" }) },
          { why: whyNot(screen, { type: "end" }) },
        ),
        restartButton(screen, "restart"),
        ...offered(screen, "panel-play-on", t("Croupier.PlayOn"), { type: "playOn" }),
      ]
    : [commandButton(screen, "take-role", t("Croupier.Take"), { type: "croupier" }, { look: "primary" })];
  return {
    title: t("Croupier.Title"),
    body: { buttons, clock: clockView(screen), options: optionsView(screen, "panel"), switches: ruleSwitches(screen) },
  };
}
