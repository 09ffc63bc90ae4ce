// The Croupier's end time. It only advises, and only the Croupier.
import { median } from "es-toolkit";
import type { Screen } from "../../common/screen.ts";
import { MIN_PLAYERS, seated } from "../../../engine/state.ts";
import { at } from "../../../engine/cards.ts";
import { minutesARound } from "../setup/options.ts";
import { type Button, button, offered } from "../../common/buttons.ts";
import { DRAFTS } from "../../common/drafts.ts";
import { talkOf } from "../../../engine/talk.ts";

/** An assumption: two minutes for each epilogue, and five for the closing questions. */
const minutesToClose = (players: number): number => 2 * players + 5;

interface Plan {
  /** With the one in progress. Zero once even that one would not leave time for the epilogues. */
  rounds: number;
  minutesARound: number;
  /** Whether that is this table's own pace, and not the assumed one. */
  measured: boolean;
  /** When the last round that fits would begin, in minutes since 1970. */
  lastCall: number;
}

/** The median of the last rounds, so that one break does not count as the table's pace. */
export function planOf({ head: { endsAt, pace = [] }, game, now }: Pick<Screen, "head" | "game" | "now">): Plan | null {
  if (endsAt === undefined || "ending" in game.phase) return null;
  const players = Math.max(MIN_PLAYERS, seated(game).length);
  const lengths = pace.slice(1).map((start, index) => (start - at(pace, index)) / 60);
  const minutes = Math.max(1, lengths.length > 0 ? median(lengths) : minutesARound(players));
  // A round that has run over is taken to be nearly done.
  const began = Math.max((pace.at(-1) ?? now / 1000) / 60, now / 60_000 - 0.8 * minutes);
  const rounds = Math.max(0, Math.floor((endsAt - minutesToClose(players) - began) / minutes));
  return { rounds, minutesARound: minutes, measured: lengths.length > 0, lastCall: began + (rounds - 1) * minutes };
}

const clockTime = (lang: string, minute: number, options?: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat(lang, { timeStyle: "short", ...options }).format(minute * 60_000);

export interface ClockView extends Button {
  draft: string;
  value: string;
  advice: string;
}

function adviceOf({ t }: Screen, plan: Plan | null): string {
  if (!plan) return t("Clock.Hint");
  if (plan.rounds <= 1) return t(plan.rounds === 1 ? "Clock.Last" : "Clock.Late");
  const values = { n: plan.rounds, minutes: Math.round(plan.minutesARound), time: clockTime(t.lang, plan.lastCall) };
  return t(plan.measured ? "Clock.Measured" : "Clock.Assumed", values);
}

export function clockView(screen: Screen): ClockView | null {
  const { t, head, drafts, game } = screen;
  if (!screen.isCroupier || screen.practice || "ending" in game.phase) return null;
  const draft = DRAFTS.endTime(head.gameId);
  // A time field takes its value in this one form, whatever it shows.
  const saved = head.endsAt === undefined ? "" : clockTime("en-GB", head.endsAt, { hourCycle: "h23" });
  const advice = adviceOf(screen, planOf(screen));
  return {
    ...button("end-time", t("Clock.Label"), { type: "saveEndTime" }),
    draft,
    value: drafts[draft] ?? saved,
    advice,
  };
}

export function roundsLeft(screen: Screen): string {
  const plan = screen.isCroupier && planOf(screen);
  return plan && plan.rounds > 1 ? screen.t("Clock.Left", { n: plan.rounds }) : "";
}

/** Between two hands, or once everyone has spoken, so that it interrupts nobody. */
export function lastCall(screen: Screen): { id: string; text: string; buttons: Button[] } | null {
  const { t, game, story } = screen;
  const plan = screen.isCroupier && !game.lastRound && planOf(screen);
  const quiet =
    game.phase.name === "betting" ? (story.onStage?.kind ?? "loan") === "loan" : talkOf(game)?.floor === null;
  if (!plan || plan.rounds > 1 || game.round === 0 || !quiet) return null;
  const buttons = offered(screen, "call-last-round", t("Croupier.LastRound"), { type: "lastRound", on: true });
  return { id: "rnvp-last-call", text: adviceOf(screen, plan), buttons };
}
