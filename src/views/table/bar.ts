import { inPlay } from "../../engine/state.ts";
import { type Button, button, commandButton, localButton } from "../common/buttons.ts";
import { nameOf } from "../common/labels.ts";
import type { View } from "../common/say.ts";
import type { Panel } from "../common/local.ts";
import type { Screen } from "../common/screen.ts";

/** A round takes about three cards a hand, the Bank's included. */
const CARDS_A_HAND = 3;

export function barView(screen: Screen): View {
  const { t, game, head, local } = screen;
  const toggle = (label: string, panel: Panel): Button => {
    const on = local.panel?.name === panel.name;
    const why = screen.stop === "x-card" && panel.name !== "limits" ? t("Refusal.stopped") : undefined;
    return localButton(`open-${panel.name}`, label, { panel: on ? null : panel }, { on, why });
  };
  const inRounds = game.round > 0 && !("ending" in game.phase);
  const low = game.shoe.length < CARDS_A_HAND * (inPlay(game).length + 1);
  const croupier =
    head.croupier === null ? t("Seat.Croupier") : t("Bar.Croupier", { name: nameOf(screen.story, head.croupier) });
  return {
    counters: inRounds && [
      { id: "round", label: t("Bar.Round"), value: game.round },
      { id: "blind", label: t("Bar.Blind"), value: game.blind },
      { id: "shoe", label: t("Bar.Shoe"), value: game.shoe.length },
    ],
    remark:
      inRounds && (game.lastRound ? t("Bar.LastRound") : low ? t("Bar.BlindSoon") : game.playedOn && t("Bar.PlayedOn")),
    buttons: [
      toggle(croupier, { name: "croupier" }),
      toggle(t("Bar.Chronicle"), { name: "chronicle", gameId: head.gameId }),
      toggle(t("Bar.Limits"), { name: "limits" }),
      button("rules", t("Bar.Rules"), { type: "rules" }),
      commandButton(screen, "break", t("Bar.Break"), { type: "break" }),
    ],
    xCard: commandButton(screen, "x-card", t("Bar.XCard"), { type: "x-card" }, { look: "x" }),
  };
}
