import { type Face, faceOf } from "../../engine/cards.ts";
import { GAME_OVER } from "../../engine/debt.ts";
import { toneOf } from "../../engine/hand.ts";
import { NOTHING_RULED_OUT } from "../../engine/state.ts";
import { Prompts } from "../../story/prompts.ts";
import type { Bulletin } from "../../table/save/save.ts";
import {
  type CardView,
  bankScore,
  cardView,
  endingText,
  explain,
  purse,
  shortCards,
  undoneText,
} from "../common/labels.ts";
import { questionOf, themeOf, titleOf } from "../common/prompts.ts";
import { type Say, count, dotted, list } from "../common/say.ts";
import type { ChatState } from "./chat-state.ts";

/** For a message's stored text, and wherever the table cannot be read: no prompt shows, since none could be taken back. */
export const SEALED: ChatState = {
  stopped: true,
  ruledOut: NOTHING_RULED_OUT,
  scene: null,
  undone: false,
  bankShown: null,
  diceRolling: false,
};

export interface ChatCard {
  title: string;
  cards?: { card: CardView; theme: string }[];
  dice?: number[];
  lines: { who?: string; text: string; tone?: string | null }[];
  /** Says that its move was undone. */
  undone?: string;
}

export function chatCard(t: Say, bulletin: Bulletin, state: ChatState): ChatCard {
  const card = newsCard(t, bulletin, state);
  return state.undone ? { title: card.title, lines: [], undone: t("Chat.Undone") } : card;
}

function newsCard(t: Say, bulletin: Bulletin, state: ChatState): ChatCard {
  const { news, names, themesFrom } = bulletin;
  const gate = new Prompts(bulletin, state);
  const name = (seat: number): string => names[seat] ?? "";
  const theme = (face: Face): string => (state === SEALED ? "" : themeOf(t, gate, face));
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
        .slice(0, state.bankShown ?? undefined)
        .map(faceOf)
        .map((face) => ({
          card: cardView(t, face),
          theme: themesFrom === "bank" ? theme(face) : "",
        }));
      if (state.bankShown !== null) return { title: t("Bank.Draws"), cards, lines: [] };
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
      if (state.diceRolling) return says(title, t("Status.Dice"));
      if (!event) return { ...says(title, t("Scene.None", { die: Math.max(...dice) })), dice };
      // Game over is told as an epilogue, so that is what stands in for it.
      const instead = event === GAME_OVER ? "lastImage" : "otherScene";
      const usual = state.scene ?? news.loan.scene;
      const scene = (usual && usual !== "otherScene" && gate.prompt(usual)) || gate.prompt(instead);
      const hidden = state.stopped && state !== SEALED ? [{ text: t("Chat.Hidden") }] : [];
      const told = scene ? [{ who: titleOf(t, scene), text: questionOf(t, scene), tone: "debt" }] : hidden;
      return { title, dice, lines: [...told, ...(taken > 0 ? [{ text: count(t, "Scene.Taken", taken) }] : [])] };
    }
    case "shuffled":
      return says(t("Chat.Shuffled"), t("Chat.BlindRises", { n: news.blind }));
    case "ended":
      return state.diceRolling
        ? says(t("Status.Dice"))
        : says(t("Chronicle.Epilogues"), endingText(t, name, news.ending, news.fortunes ?? [news.ending.seat ?? 0]));
    case "undo":
      return says(
        t("Chat.Undo", { name: name(news.by) }),
        undoneText(t, news.move, news.seat === null ? null : name(news.seat)),
      );
    case "correct":
      return {
        title: t("Chat.Correct", { name: name(news.by) }),
        lines: [
          { who: name(news.seat), text: purse(t, news) },
          ...(news.withdrawn ? [{ text: t("Chat.Withdrawn") }] : []),
        ],
      };
    case "missing":
      return says(t("Playset.OwnTables"), t("Chat.Missing"));
    case "lastRound":
      return says(t(news.on ? "Chat.LastRound" : "Chat.NoLastRound"));
    case "playOn":
      return says(t("Chronicle.HouseRule", { rule: t("Options.PlayedOn") }));
  }
}
