import { mapValues, maxBy } from "es-toolkit";
import { epilogueOf } from "../../../engine/epilogue.ts";
import { FORTUNE, endingOf, seatAt } from "../../../engine/state.ts";
import { talkOf } from "../../../engine/talk.ts";
import { type Telling, hasText } from "../../../story/gate.ts";
import { baggageOf } from "../../../story/threads.ts";
import { whyItEnded } from "../../chronicle/chronicle.ts";
import { offered } from "../../common/buttons.ts";
import { isGameOver, questionOf, titleOf, topicOf } from "../../common/prompts.ts";
import { count } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { gistOf } from "../../writing/gist.ts";
import { stackOf } from "../felt/pieces.ts";
import type { Asking, PromptLine } from "./prompt.ts";
import { talkButtons } from "./talk.ts";
import { creditorOf, namedCreditor } from "../../writing/creditor.ts";
import { bandOf } from "../../common/labels.ts";

type Baggage = NonNullable<Asking["baggage"]>;

function guidance({ t, game, story }: Screen, { seat, prompt }: Telling): PromptLine[] {
  const own = seatAt(game, seat);
  const ending = endingOf(game);
  const name = creditorOf(t, story, seat);
  if (isGameOver(prompt))
    return [{ style: "aside-text", text: `${t("Creditor.Comes", { name })} ${t("Epilogue.Fate.game-over")}` }];
  if (!ending || (prompt.key !== "fortune" && prompt.key !== "onward")) return [];
  const { chips, debts } = epilogueOf(own, seat, ending);
  // A small debt may be one's own savings, so there a creditor comes back only if the player named one.
  const owed = debts === "personal" ? namedCreditor(story, seat) !== undefined : debts !== "none";
  const text = [t(`Epilogue.Chips.${chips}`), t(`Epilogue.Debts.${debts}`), owed ? t("Creditor.Waits", { name }) : ""];
  const means: PromptLine = { style: "aside-text", text: text.join(" ").trim() };
  // Ruling 26.
  return prompt.key === "fortune" && own.debts > 0
    ? [{ style: "text", text: count(t, "Epilogue.Troubles", own.debts) }, means]
    : [means];
}

/** One thing that they told: a confession if there was one, and one with words before one without. */
function remembered({ story }: Screen, { seat }: Telling): Telling | undefined {
  const themes = story.all.filter(
    (one) => one.seat === seat && one.face && story.isTold(one) && !story.takenBackBy(one),
  );
  const weight = (one: Telling): number => 2 * Number(hasText(one)) + Number(one.correction);
  return maxBy(themes.reverse(), weight);
}

const recalling = ({ t }: Screen, told: Telling): Baggage[number] => ({
  title: t("Epilogue.Recall"),
  entries: [{ topic: topicOf(t, told), note: gistOf(told) }],
});

/** What the character carries out of the casino. No topic repeats its heading, or comes twice with no note. */
function baggage({ t, story }: Screen, seat: number, shown: Telling | undefined): Baggage {
  const lists = mapValues(baggageOf(story, seat), (all) => all.filter(({ id }) => id !== shown?.id));
  return (["Confessions", "Pawned", "Creditors", "Told"] as const)
    .filter((name) => lists[name].length > 0)
    .map((name) => ({
      title: t(`Chronicle.Thread.${name}`),
      entries: lists[name]
        .map((telling) => ({ topic: topicOf(t, telling), note: gistOf(telling) }))
        .map((entry) => (name === "Pawned" && entry.note ? { ...entry, topic: "" } : entry))
        .filter(({ topic, note }, place, all) => note || all.findIndex((one) => one.topic === topic) === place),
    }));
}

export function epilogue(screen: Screen, telling: Telling): Asking {
  const { t, game, story } = screen;
  const { seat, prompt } = telling;
  const { chips, debts } = seatAt(game, seat);
  const ending = endingOf(game);
  const taken = ending?.kind === "game-over" && ending.seat === seat;
  const loans = [...(story.rounds.at(-1)?.loans ?? []), ...game.loans];
  // The title says why the game ended, if this character alone ended it.
  const cause = taken || (prompt.key === "fortune" && game.seats.filter((one) => one.chips >= FORTUNE).length === 1);
  const told = remembered(screen, telling);
  const first = talkOf(game)?.spoken.length === 0;
  return {
    tone: isGameOver(prompt) ? "game-over" : prompt.key === "fortune" ? "fortune" : "plain",
    eyebrow: cause ? t("Topic.epilogue") : whyItEnded(t, story),
    title: prompt.key === "onward" && prompt.asked?.ending ? bandOf(t, prompt.asked.ending) : titleOf(t, prompt),
    question: questionOf(t, prompt),
    lines: guidance(screen, telling),
    dice: taken ? loans.findLast((loan) => loan.seat === seat)?.dice : undefined,
    stacks: [stackOf("chips", taken ? 0 : chips), stackOf("coins", debts)].filter(({ n }) => n > 0),
    baggage: [...(told ? [recalling(screen, told)] : []), ...baggage(screen, seat, told)],
    buttons: [
      ...talkButtons(screen, seat),
      ...(first ? offered(screen, "play-on", t("Croupier.PlayOn"), { type: "playOn" }, { look: "link" }) : []),
    ],
  };
}
