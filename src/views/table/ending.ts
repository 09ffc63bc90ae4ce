import { COLLECTOR, GAME_OVER, PAWNED } from "../../engine/debt.ts";
import { epilogueOf } from "../../engine/epilogue.ts";
import { type Ending, type Talk, seatAt } from "../../engine/state.ts";
import { speakers } from "../../engine/talk.ts";
import { type Button, button, localButton, offered } from "../common/buttons.ts";
import { castMember, endingText } from "../chronicle/chronicle.ts";
import { itemOf } from "../chronicle/entries.ts";
import { nameOf, purse, sceneOf } from "../common/labels.ts";
import type { Prompt, PromptLine } from "./prompt.ts";
import { type View, count } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import { storyOf, takenBackBy } from "../speeches.ts";
import { orOther, speakingOrder, talkButtons } from "./talk.ts";

const CLOSING_QUESTIONS = [1, 2, 3, 4];

function guidance(screen: Screen, seat: number, ending: Ending, swaps: number): PromptLine[] {
  const { t, game, evening } = screen;
  const { fate, chips, debts } = epilogueOf(seatAt(game, seat), seat, ending);
  if (swaps > 0) return [{ style: "question", text: orOther(screen, swaps - 1, t("Talk.OtherEpilogue")) }];
  const means: PromptLine = { style: "text", text: `${t(`Epilogue.Chips.${chips}`)} ${t(`Epilogue.Debts.${debts}`)}` };
  if (fate !== "game-over") return [{ style: "question", text: t(`Epilogue.Fate.${fate}`) }, means];
  const { text } = sceneOf(t, evening.words, GAME_OVER, false);
  return [
    { style: "question", text },
    { style: "text", text: t("Epilogue.Fate.game-over") },
  ];
}

/** What the character carries out of the casino. */
function baggage({ t, evening }: Screen, seat: number): View {
  const story = storyOf(evening).filter((speech) => speech.seat === seat);
  const { debts } = seatAt(evening.game, seat);
  const lists = {
    Confessions: story.filter((speech) => speech.correction),
    Pawned: story.filter((speech) => speech.event === PAWNED && !speech.swapped),
    Creditors: story.filter(
      ({ event, kind, id, swapped }) => (event === COLLECTOR && !swapped) || (kind === "loan" && id in evening.notes),
    ),
    Told: story.filter(
      (speech) =>
        speech.face !== null && !speech.correction && speech.id in evening.notes && !takenBackBy(evening, speech),
    ),
  };
  return {
    ...castMember(t, evening, seat),
    lists: Object.entries(lists)
      .filter(([name, speeches]) => name !== "Told" || speeches.length > 0)
      .map(([name, speeches]) => ({
        title: t(`Chronicle.Thread.${name}`),
        // A group that notes nothing still owes somebody.
        empty: name === "Creditors" && debts > 0 ? count(t, "Count.Debts", debts) : t("Story.Nothing"),
        items: speeches.map((speech) => ({ ...itemOf(t, evening, speech), who: "" })),
      })),
  };
}

const playOn = (screen: Screen): Button[] =>
  offered(screen, "play-on", screen.t("Croupier.PlayOn"), { type: "playOn" }, { look: "quiet" });

export function epilogueView(screen: Screen, talk: Talk, ending: Ending): View {
  const { t, game, evening } = screen;
  const [part] = speakers(talk);
  if (!part) return {};
  const { seat } = part;
  const { fate } = epilogueOf(seatAt(game, seat), seat, ending);
  const prompt: Prompt = {
    key: `epilogue-${seat}`,
    tone: fate === "fortune" ? "bright" : fate === "game-over" ? "dark" : "plain",
    eyebrow: endingText(t, (other) => nameOf(evening, other), ending),
    over: t("Talk.Epilogue", { purse: purse(t, seatAt(game, seat)) }),
    title: nameOf(evening, seat),
    lines: guidance(screen, seat, ending, part.swaps),
    order: speakingOrder(screen, talk),
    buttons: [...(talk.spoken.length === 0 ? playOn(screen) : []), ...talkButtons(screen, talk)],
  };
  return { prompt, baggage: baggage(screen, seat) };
}

export function downloadButtons({ t }: Screen, place: string, gameId: string): Button[] {
  return (["html", "md"] as const).map((format) =>
    button(`${place}-${format}`, t(`Chronicle.Download.${format}`), { type: "download", gameId, format }),
  );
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
