// What a screen shows of the practice game: the way in, the one line of guidance, and the way out.
import { toneOf } from "../../engine/hand.ts";
import { outcomeAt } from "../../engine/record.ts";
import { holdsUp } from "../../engine/turns.ts";
import type { Telling } from "../../story/gate.ts";
import { type Save, seatsOf } from "../../table/save/save.ts";
import { type Button, type Extras, button } from "../common/buttons.ts";
import { nameOf } from "../common/labels.ts";
import { isMyMove } from "../common/my-move.ts";
import type { PracticeState, Screen } from "../common/screen.ts";
import { isChoosing } from "../common/choosing.ts";
import { PREPARED_ROUNDS } from "./cards.ts";
import { LEARNER } from "./house.ts";

const practiceButton = (
  id: string,
  label: string,
  step: "begin" | "next" | "again" | "leave",
  extras?: Extras,
): Button => button(`practice-${id}`, label, { type: "practice", step }, extras);

export const beginButton = ({ t, stop }: Screen, id: string): Button =>
  practiceButton(id, t("Practice.Begin"), "begin", {
    detail: t("Practice.About"),
    why: stop ? t("Refusal.stopped") : undefined,
  });

export function practiceEntries(screen: Screen): { buttons: Button[] } {
  const { t, practice } = screen;
  if (!practice) return { buttons: [{ ...beginButton(screen, "open"), detail: undefined }] };
  return { buttons: [practiceButton("restart", t("Practice.Again"), "again")] };
}

/** Whether the real table needs this user: for a move, or to agree on the group's limits. */
export const isCalled = (save: Save, user: string): boolean =>
  isMyMove(save, user) || (save.head.game.phase.name === "limits" && seatsOf(save, user).length > 0);

export const calledView = ({ t, practice }: Screen): { text: string; buttons: Button[] } | null =>
  practice?.called
    ? { text: t("Practice.Called"), buttons: [practiceButton("back", t("Practice.Back"), "leave")] }
    : null;

function houseLine({ t, story }: Screen, { seat, kind, tone, correction, writing }: Telling): string {
  const name = nameOf(story, seat);
  if (!writing?.text) return t("Practice.Line.silent", { name });
  if (kind === "scene" || kind === "epilogue") return t(`Practice.Line.${kind}`, { name });
  if (kind === "setting") return t("Practice.Line.tie", { name });
  return t(`Practice.Line.${correction ? "lie" : (tone ?? "listen")}`, { name });
}

function bettingLine({ t, game, story }: Screen, { next }: PracticeState): string {
  if (next?.type === "borrow") return t("Practice.Line.broke", { name: nameOf(story, next.seat) });
  if (next?.type === "skip") return t("Practice.Line.short");
  if (!holdsUp(game, LEARNER)) return t("Practice.Line.waiting");
  return t(game.round === 1 ? "Practice.Line.welcome" : "Practice.Line.betting");
}

function lineOf(screen: Screen, practice: PracticeState): string {
  const { t, game, story, stop } = screen;
  const { name } = game.phase;
  if (stop) return t(stop === "x-card" ? "Practice.Line.stopped" : "Practice.Line.waiting");
  if (name === "closing") return t("Practice.Line.closing");
  if (name === "playing" || name === "bank") return t("Practice.Line.hand");
  const outcome = outcomeAt(game, LEARNER);
  const tone = outcome && toneOf(outcome);
  if (tone && screen.seat === LEARNER && isChoosing(screen)) return t(`Practice.Line.pick.${tone}`);
  const telling = story.onStage?.kind === "loan" ? null : story.onStage;
  if (telling && telling.seat !== LEARNER) return houseLine(screen, telling);
  if (telling?.kind === "scene") return t("Practice.Line.ownScene");
  if (telling?.kind === "epilogue") return t("Practice.Line.ownEpilogue");
  if (name === "betting") return bettingLine(screen, practice);
  if (!telling && practice.next?.type === "pick") return t("Practice.Line.results");
  if (telling?.correction) return t("Practice.Line.ownLie");
  if (game.round === PREPARED_ROUNDS && !practice.triedXCard) return t("Practice.Line.xCard");
  return t(telling ? "Practice.Line.tell" : "Practice.Line.spoken");
}

export function practiceGuide(
  screen: Screen,
  practice: PracticeState,
): { id: string; text: string; buttons: Button[] } {
  const { t, game, local, waiting } = screen;
  const ready = practice.next !== null && !waiting && local.panel === null;
  const over = game.phase.name === "closing";
  return {
    id: "rnvp-practice-line",
    text: lineOf(screen, practice),
    buttons: [
      ...(ready ? [practiceButton("next", t("Practice.Next"), "next", { look: "primary" })] : []),
      practiceButton("leave", t("Practice.Leave"), "leave", { look: over ? "primary" : "link" }),
    ],
  };
}
