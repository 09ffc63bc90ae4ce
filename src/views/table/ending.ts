import { epilogueOf } from "../../engine/epilogue.ts";
import { type Ending, type Talk, seatAt } from "../../engine/state.ts";
import type { Telling } from "../../story/gate.ts";
import { baggageOf } from "../../story/threads.ts";
import { castMember, whyItEnded } from "../chronicle/chronicle.ts";
import { entryOf } from "../chronicle/entries.ts";
import { type Button, button, localButton, offered } from "../common/buttons.ts";
import { nameOf, purse } from "../common/labels.ts";
import { isGameOver, questionOf } from "../common/prompts.ts";
import { type View, count } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import type { Prompt, PromptLine } from "./prompt.ts";
import { speakingOrder, talkButtons } from "./talk.ts";

const CLOSING_QUESTIONS = [1, 2, 3, 4] as const;

function guidance({ t, game }: Screen, { seat, prompt }: Telling, ending: Ending): PromptLine[] {
  const own = seatAt(game, seat);
  const { chips, debts } = epilogueOf(own, seat, ending);
  const question: PromptLine = { style: "question", text: questionOf(t, prompt) };
  const text = (words: string): PromptLine => ({ style: "text", text: words });
  if (isGameOver(prompt)) return [question, text(t("Epilogue.Fate.game-over"))];
  if (prompt.key !== "fortune" && prompt.key !== "onward") return [question];
  // Ruling 26.
  const troubles = prompt.key === "fortune" && own.debts > 0 ? [text(count(t, "Epilogue.Troubles", own.debts))] : [];
  return [question, ...troubles, text(`${t(`Epilogue.Chips.${chips}`)} ${t(`Epilogue.Debts.${debts}`)}`)];
}

/** What the character carries out of the casino. */
function baggage({ t, story }: Screen, seat: number): View {
  const { debts } = seatAt(story.game, seat);
  const lists = baggageOf(story, seat);
  return {
    ...castMember(t, story, seat),
    lists: (["Confessions", "Pawned", "Creditors", "Told"] as const)
      .filter((name) => name !== "Told" || lists.Told.length > 0)
      .map((name) => ({
        title: t(`Chronicle.Thread.${name}`),
        // A group that notes nothing still owes somebody.
        empty: name === "Creditors" && debts > 0 ? count(t, "Count.Debts", debts) : t("Story.Nothing"),
        items: lists[name].map((telling) => ({ ...entryOf({ t, story }, telling), who: "" })),
      })),
  };
}

const playOn = (screen: Screen): Button[] =>
  offered(screen, "play-on", screen.t("Croupier.PlayOn"), { type: "playOn" }, { look: "quiet" });

export function epilogueView(screen: Screen, talk: Talk, ending: Ending): View {
  const { t, game, story } = screen;
  const part = story.onStage;
  if (!part) return {};
  const { seat } = part;
  const { fate } = epilogueOf(seatAt(game, seat), seat, ending);
  const prompt: Prompt = {
    key: `epilogue-${seat}`,
    tone: fate === "fortune" ? "bright" : fate === "game-over" ? "dark" : "plain",
    eyebrow: whyItEnded(t, story),
    over: t("Talk.Epilogue", { purse: purse(t, seatAt(game, seat)) }),
    title: nameOf(story, seat),
    lines: guidance(screen, part, ending),
    order: speakingOrder(screen, talk),
    buttons: [...(talk.spoken.length === 0 ? playOn(screen) : []), ...talkButtons(screen, talk)],
  };
  return { prompt, baggage: baggage(screen, seat) };
}

export function downloadButtons({ t, local }: Screen, place: string, gameId: string): Button[] {
  const { withLimits, withPlayers } = local;
  return [
    ...(["html", "md"] as const).map((format) =>
      button(`${place}-${format}`, t(`Chronicle.Download.${format}`), { type: "download", gameId, format }),
    ),
    localButton(
      `${place}-limits`,
      t("Chronicle.WithLimits"),
      { withLimits: !withLimits },
      { on: withLimits, look: "quiet" },
    ),
    localButton(
      `${place}-players`,
      t("Chronicle.WithPlayers"),
      { withPlayers: !withPlayers },
      { on: withPlayers, look: "quiet" },
    ),
  ];
}

export function closingView(screen: Screen): View {
  const { t, head } = screen;
  return {
    questions: CLOSING_QUESTIONS.map((n) => t(`Closing.${n}`)),
    buttons: [
      localButton(
        "read-chronicle",
        t("Stage.ReadChronicle"),
        { panel: { name: "chronicle", gameId: head.gameId } },
        { look: "primary" },
      ),
      ...downloadButtons(screen, "keep", head.gameId),
    ],
  };
}
