import { total } from "../../../engine/hand.ts";
import { inPlay } from "../../../engine/state.ts";
import { type Button, commandButton, localButton } from "../../common/buttons.ts";
import type { Screen } from "../../common/screen.ts";
import { roundsLeft } from "./clock.ts";

/** A round takes about three cards a hand, the Bank's included. */
const CARDS_A_HAND = 3;

export interface BarView {
  counters: { id: string; label: string; value: number }[];
  remark: string;
  menu: Button | null;
  xCard: Button | null;
}

function remarkOf(screen: Screen): string {
  const { t, game, story } = screen;
  if (game.lastRound) return t("Bar.LastRound");
  if (game.blind > (story.rounds.at(-1)?.blind ?? 1)) return t("Bar.BlindRose");
  const low = game.shoe.length < CARDS_A_HAND * (inPlay(game).length + 1);
  if (low && game.phase.name === "betting") return t("Bar.BlindSoon");
  return roundsLeft(screen) || (game.playedOn ? t("Bar.PlayedOn") : "");
}

export const xCardButton = (screen: Screen): Button =>
  commandButton(screen, "x-card", screen.t("Bar.XCard"), { type: "x-card" }, { look: "x" });

export function barView(screen: Screen): BarView {
  const { t, game, local } = screen;
  const inRounds = game.round > 0 && !("ending" in game.phase) && !(local.display && screen.stop);
  const on = local.panel?.name === "menu";
  const counters = [
    { id: "round", label: t("Bar.Round"), value: game.round },
    { id: "blind", label: t("Bar.Blind"), value: game.blind },
    // The shoe only matters to whoever is about to bet.
    ...(game.phase.name === "betting" ? [{ id: "shoe", label: t("Bar.Shoe"), value: game.shoe.length }] : []),
    // Its cards leave the felt as soon as someone speaks.
    ...(game.phase.name === "narration" && game.bank.length > 0
      ? [{ id: "bank-total", label: t("Bar.Bank"), value: total(game.bank) }]
      : []),
  ];
  return {
    counters: inRounds ? counters : [],
    remark: screen.practice ? t("Practice.Title") : inRounds ? remarkOf(screen) : "",
    menu: local.display ? null : localButton("menu", t("Menu.Title"), { panel: on ? null : { name: "menu" } }, { on }),
    xCard: local.display ? null : xCardButton(screen),
  };
}
