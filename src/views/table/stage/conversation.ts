// What turns a telling on a theme towards the others. All of it is read through the gate, and none of it needs a click.
import { range } from "es-toolkit";
import { type Screen, isShared } from "../../common/screen.ts";
import { type Face, inTurn, suitOf } from "../../../engine/cards.ts";
import { type Telling, hasText } from "../../../story/gate.ts";
import type { Asking, PromptLine } from "./prompt.ts";
import { justTold } from "../../../story/stage.ts";
import { factsOf, portraitOf, shortNameOf } from "../../common/labels.ts";
import { listenerOf } from "../../../story/listeners.ts";
import { titleOf } from "../../common/prompts.ts";
import { inPlay } from "../../../engine/state.ts";
import { outcomeAt } from "../../../engine/record.ts";
import { gistOf } from "../../writing/gist.ts";
import { privateDetails } from "../../character/seat-form.ts";

const ASKS = [1, 2, 3, 4, 5] as const;
const RECALLS = [1, 2] as const;
/** How far back a debt scene or a detail of the setting is still in people's minds. */
const FRESH_ROUNDS = 3;
/** What a character may have kept to themselves comes up with their problem, and with these. */
const INVITING: readonly Face[] = ["10S", "QH", "AC", "QC", "JC"];

/** Whoever spoke just before on the same card. Their note is for the speaker, and a written text shows by itself. */
export function spokeBefore({ t, story, mySeats, local }: Screen, telling: Telling): Asking["follows"] {
  const last = justTold(story).find(({ id, face }) => face === telling.face && id !== telling.id);
  if (!last || telling.status !== "waiting") return undefined;
  return {
    portrait: portraitOf(story, last.seat),
    label: t("Talk.After", { name: shortNameOf(story, last.seat) }),
    quote: mySeats.includes(telling.seat) || local.display ? last.note : "",
  };
}

/** On the screen of one listener: a question that they may ask. */
export function offeredQuestion(screen: Screen, { id, seat, face, tone }: Telling): PromptLine[] {
  const { t, story, mySeats } = screen;
  const listener = listenerOf(story, seat);
  if (!face || !tone || story.onStage?.id !== id || !mySeats.includes(listener.seat)) return [];
  const text = t(`Ask.${suitOf(face)}.${tone}.${inTurn(ASKS, listener.count)}`);
  const label = isShared(screen) ? t("Ask.Named", { name: shortNameOf(story, listener.seat) }) : t("Ask.You");
  return [{ style: "offer", label, text }];
}

/** One telling in three is reminded of something that the table knows, unless it already answers someone. */
export function reminder({ t, story }: Screen, telling: Telling): PromptLine[] {
  const { round, seat, tone, correction, to } = telling;
  if (!tone || correction || to !== null || round < 2 || (round + seat) % 3 > 0) return [];
  const n = inTurn(RECALLS, Math.floor(round / 3) + seat);
  const recent = range(Math.max(1, round - FRESH_ROUNDS + 1), round + 1)
    .flatMap((one) => story.inRound(one))
    .filter(({ status }) => status === "told");
  const scene = recent.findLast((one) => one.seat === seat && one.key === `scene${one.event ?? ""}`);
  if (scene)
    return [{ style: "aside-text", text: t(`Recall.scene.${tone}.${n}`, { title: titleOf(t, scene.prompt) }) }];
  const neighbours = inPlay(story.game).filter((_, place, all) =>
    [all.at(place - 1), all[(place + 1) % all.length]].includes(seat),
  );
  const winner = neighbours.find(
    (other) => other !== seat && ["win", "blackjack"].includes(outcomeAt(story.game, other) ?? ""),
  );
  const noted = recent.findLast((one) => one.kind === "setting" && one.round < round && hasText(one));
  const facts = noted ? [gistOf(noted)] : factsOf(t, story);
  if (facts.length > 0 && (winner === undefined || round % 2 === 0))
    return [
      { style: "aside-text", text: t(`Recall.setting.${n}`, { fact: inTurn(facts, (round + seat) / 3 + seat) }) },
    ];
  if (winner !== undefined)
    return [{ style: "aside-text", text: t(`Recall.win.${tone}.${n}`, { name: shortNameOf(story, winner) }) }];
  const spoken = recent.findLast((one) => one.kind === "setting" && one.seat !== seat);
  return spoken
    ? [{ style: "aside-text", text: t(`Recall.place.${n}`, { name: shortNameOf(story, spoken.seat) }) }]
    : [];
}

/** For its player alone. Around one screen, it shows only on request. */
export function invitedDetail(screen: Screen, { seat, face, correction }: Telling): Asking["folded"] {
  if (!face || !(correction || suitOf(face) === "D" || INVITING.includes(face))) return undefined;
  const lines = privateDetails(screen, seat)
    .filter(Boolean)
    .map((text): PromptLine => ({ style: "aside-text", text }));
  return lines.length > 0
    ? { summary: screen.t("Talk.Detail"), lines, open: screen.hasAccounts && !isShared(screen) }
    : undefined;
}
