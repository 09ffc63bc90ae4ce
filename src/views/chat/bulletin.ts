import { faceOf } from "../../engine/cards.ts";
import { blankPlayset } from "../../story/playset.ts";
import type { Bulletin, News, Save } from "../../table/save/save.ts";
import { nameOf } from "../common/labels.ts";

const only = <T>(all: Partial<Record<string, T>>, keys: string[]): Record<string, T> =>
  Object.fromEntries(keys.flatMap((key) => (all[key] === undefined ? [] : [[key, all[key]]])));

/** What a chat message stores for this news of the move `rev`, with only the words of the playset that it needs. */
export function bulletinOf({ head, story }: Save, rev: number, news: News): Bulletin {
  const { playset } = story;
  const faces =
    news.kind === "settled"
      ? news.bank.map(faceOf)
      : news.kind === "told"
        ? news.tellings.flatMap(({ face }) => face ?? [])
        : [];
  const events = news.kind === "loan" ? [String(news.loan.event)] : [];
  const labels = Object.entries(only(playset?.themes ?? {}, faces)).map(
    ([face, { label }]) => [face, { label, bright: "", dark: "" }] as const,
  );
  return {
    gameId: head.gameId,
    rev,
    news,
    names: story.people.map((_, seat) => nameOf(story, seat)),
    playset: playset && {
      ...blankPlayset(playset.id),
      themes: Object.fromEntries(labels),
      debts: only(playset.debts, events),
    },
    themesFrom: head.game.options.themesFrom,
  };
}
