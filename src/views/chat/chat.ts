import { type Face, type FaceSet, faceOf, hasFace } from "../../engine/cards.ts";
import { toneOf } from "../../engine/hand.ts";
import type { Options } from "../../engine/state.ts";
import type { MissingEntry, News, Words } from "../../table/save/save.ts";
import { endingText } from "../chronicle/chronicle.ts";
import { type CardView, bankScore, cardView, explain, purse, sceneOf, shortCards, themeOf } from "../common/labels.ts";
import { entryName } from "../common/own-words.ts";
import { type Say, count, dotted, list } from "../common/say.ts";

/** What a chat message stores, to be worded in each reader's language. It never holds a note. */
export interface Bulletin {
  gameId: string;
  news: News;
  names: string[];
  words: Words;
  themesFrom: Options["themesFrom"];
}

/** What the table is keeping from view just now. */
export interface Veil {
  stopped: boolean;
  ruledOut: FaceSet;
  sceneSwapped: boolean;
  /** While this message's Bank is being turned: how many of its cards show. */
  bankShown: number | null;
  diceRolling: boolean;
}

export const NO_VEIL: Veil = { stopped: false, ruledOut: 0, sceneSwapped: false, bankShown: null, diceRolling: false };

export interface ChatCard {
  title: string;
  cards?: { card: CardView; theme: string }[];
  dice?: number[];
  lines: { who?: string; text: string; tone?: string | null }[];
}

export const missingText = (t: Say, { table, entry }: MissingEntry): string =>
  entry === null ? t(`Tables.Gone.${table}`) : t("Tables.Missing", { n: entry, entry: entryName(t, table, entry) });

export const undoneText = (t: Say, move: string, name: string | null): string => dotted(t(`Move.${move}`), name);

export function chatCard(t: Say, { news, names, words, themesFrom }: Bulletin, veil: Veil): ChatCard {
  const name = (seat: number): string => names[seat] ?? "";
  const theme = (face: Face): string =>
    veil.stopped ? t("Chat.Hidden") : hasFace(veil.ruledOut, face) ? t("Talk.RuledOut") : themeOf(t, words, face);
  const says = (title: string, text?: string): ChatCard => ({ title, lines: text ? [{ text }] : [] });
  switch (news.kind) {
    case "dealt":
      return {
        title: dotted(t("Story.Round", { n: news.round }), t("Chronicle.Blind", { n: news.blind })),
        lines: [
          {
            text: t("Chat.Bets", {
              bets: list(
                t,
                news.bets.map(({ seat, bet }) => `${name(seat)}\u00a0(${bet})`),
              ),
            }),
          },
        ],
      };
    case "settled": {
      const cards = news.bank
        .slice(0, veil.bankShown ?? undefined)
        .map(faceOf)
        .map((face) => ({
          card: cardView(t, face),
          theme: themesFrom === "bank" ? theme(face) : "",
        }));
      if (veil.bankShown !== null) return { title: t("Bank.Draws"), cards, lines: [] };
      const lines = news.seats.flatMap(({ seat, hand, outcome, bet }) => {
        if (!outcome) return [];
        const tone = toneOf(outcome);
        const prompt = t(tone ? `Talk.Tell.${tone}` : "Talk.Tell.setting");
        const text = `${dotted(shortCards(t, hand), explain(t, hand, news.bank, outcome, bet))} ${prompt}`;
        return [{ who: name(seat), text, tone }];
      });
      return { title: bankScore(t, news.bank), cards, lines };
    }
    case "told":
      return {
        title: t("Chat.Told", { n: news.round }),
        lines: news.tellings.map(({ seat, kind, face, tone, correction }) => ({
          who: name(seat),
          tone,
          text: dotted(
            face ? theme(face) : t(`Topic.${kind}`),
            tone && t(`Tone.${tone}`),
            correction && t("Chat.Correction"),
          ),
        })),
      };
    case "loan": {
      const { seat, debts, dice, event, taken } = news.loan;
      const title = count(t, "Chat.Loan", debts, { name: name(seat) });
      if (veil.diceRolling) return says(title, t("Status.Dice"));
      if (!event) return { ...says(title, t("Scene.None", { die: Math.max(...dice) })), dice };
      const scene = sceneOf(t, words, event, veil.sceneSwapped);
      const told = veil.stopped ? { text: t("Chat.Hidden") } : { who: scene.title, text: scene.text, tone: "debt" };
      return { title, dice, lines: [told, ...(taken > 0 ? [{ text: count(t, "Scene.Taken", taken) }] : [])] };
    }
    case "shuffled":
      return says(t("Chat.Shuffled"), t("Chat.BlindRises", { n: news.blind }));
    case "ended":
      return veil.diceRolling
        ? says(t("Status.Dice"))
        : says(t("Chronicle.Epilogues"), endingText(t, name, news.ending));
    case "undo":
      return says(
        t("Chat.Undo", { name: name(news.by) }),
        undoneText(t, news.move, news.seat === null ? null : name(news.seat)),
      );
    case "correct":
      return {
        title: t("Chat.Correct", { name: name(news.by) }),
        lines: [{ who: name(news.seat), text: purse(t, news) }],
      };
    case "missing":
      return { title: t("Tables.Title"), lines: news.entries.map((entry) => ({ text: missingText(t, entry) })) };
    case "lastRound":
      return says(t(news.on ? "Chat.LastRound" : "Chat.NoLastRound"));
    case "playOn":
      return says(t("Chronicle.HouseRule", { rule: t("Options.PlayedOn") }));
  }
}

/** The group's own words that this news needs, and no more. */
export function wordsFor(news: News, words: Words): Words {
  const faces =
    news.kind === "settled" ? news.bank.map(faceOf) : news.kind === "told" ? news.tellings.map((one) => one.face) : [];
  const themes = Object.entries(words.themes).filter(([face]) => faces.some((other) => other === face));
  const debts = Object.entries(words.debts).filter(
    ([event]) => news.kind === "loan" && Number(event) === news.loan.event,
  );
  return { themes: Object.fromEntries(themes), problems: {}, debts: Object.fromEntries(debts) };
}
