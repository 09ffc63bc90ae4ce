// Compares what was saved, shown and mirrored with the model.
import { isDeepStrictEqual } from "node:util";
import type { Command } from "../../src/table/commands/commands.ts";
import type { News, Save } from "../../src/table/save/save.ts";
import type { Revision } from "./history.ts";
import type { Mirrors } from "./mirrors.ts";
import { type Content, contentOnScreen, textsOf } from "./model/content.ts";
import type { Facts } from "./model/facts.ts";
import { Model } from "./model/model.ts";
import type { Evening } from "../../src/story/evening.ts";

export interface Evidence {
  steps: Revision[];
  /** By command id. */
  sent: Map<string, { command: Command } & Pick<Facts, "user" | "brought">>;
  nameOf: (user: string) => string;
  /** What each tab shows in the end. */
  screens: Save[];
  mirrors: Mirrors;
  /** What the store of records holds in the end. */
  records: string[];
}

/** Typed texts begin with an id of this length. */
const MARK = 16;
const PARTS = ["purses", "people", "texts", "limits", "stop"] as const satisfies (keyof Content)[];
const brief = (value: unknown): string =>
  JSON.stringify(value ?? null)
    .replace(/(🎲)+/gu, "🎲")
    .slice(0, 1500);

function difference(found: Content, expected: Content): string | null {
  const part = PARTS.find((key) => !isDeepStrictEqual(found[key], expected[key]));
  return part ? `${part} ${brief(found[part])}, not ${brief(expected[part])}` : null;
}

/** `written` has the last record of each game that has passed through the save, which is blank once it is deleted. */
function recordsAmiss({ pastGames }: Model, written: Map<string, string>, present: string): string | null {
  const expected = new Map(pastGames);
  for (const gameId of new Set([...expected.keys(), ...written.keys()])) {
    const text = written.get(gameId);
    // Whatever is amiss in its shape shows as a difference from the model.
    const found = text ? textsOf(JSON.parse(text) as Evening) : undefined;
    if (gameId !== present && !isDeepStrictEqual(found, expected.get(gameId)))
      return `leaves game ${gameId} as ${brief(found)}, not ${brief(expected.get(gameId))}`;
  }
  return null;
}

/** The first thing that is not as the model has it, if any. All that follows a difference would differ too. */
export function audit({ steps, sent, nameOf, screens, mirrors, records }: Evidence): string | null {
  const model = new Model(steps[0]?.stored.head.gameId ?? "", nameOf);
  const written = new Map<string, string>();
  const chat = new Map<string, News[]>();
  for (const { stored, applied } of steps) {
    const { rev } = stored.head;
    const slots = stored.news;
    for (const slot of slots) chat.set(`${slot.gameId} ${slot.rev}`, slot.items);
    for (const [index, id] of applied.entries()) {
      const click = sent.get(id);
      if (!click) return `revision ${rev} holds a command that nobody sent`;
      const news = slots.find((slot) => slot.rev === rev - applied.length + 1 + index)?.items ?? [];
      const loans = news.filter(({ kind }) => kind === "loan").length;
      if (loans !== Number(click.command.type === "borrow"))
        return `the chat has ${loans} loans for ${brief(click.command)}`;
      const later = applied.slice(index + 1).flatMap((next) => sent.get(next)?.command ?? []);
      model.accept(click.command, { ...click, news, stored, later });
    }
    const wrong = difference(stored.content, model.content);
    const after = applied.map((id) => sent.get(id)?.command.type).join() || "a handover or a chore";
    if (wrong) return `after ${after}, revision ${rev} has ${wrong}`;
    for (const [key, text] of Object.entries(stored.entries)) {
      const [, gameId] = /^past-(\w+)-/.exec(key) ?? [];
      if (gameId && text) written.set(gameId, text.split("\n")[1] ?? "");
    }
    const unfiled = recordsAmiss(model, written, stored.head.gameId);
    if (unfiled) return `after ${after}, revision ${rev} ${unfiled}`;
  }

  const last = steps.at(-1)?.stored;
  const everything = [...Object.values(last?.entries ?? {}), ...records].join();
  const alive = model.struck.find((text) => everything.includes(text.slice(0, MARK)));
  if (alive) return `the world still holds ${brief(alive)}, which was struck`;
  for (const save of screens) {
    const wrong = difference(contentOnScreen(save), model.content);
    if (wrong) return `a screen shows ${wrong}`;
    for (const [gameId, texts] of model.pastGames) {
      for (const game of [save.past.game(gameId), mirrors.journal.get(gameId)]) {
        const shown = game && textsOf(game);
        if (!isDeepStrictEqual(shown, texts)) return `game ${gameId} reads ${brief(shown)}, not ${brief(texts)}`;
      }
    }
  }
  if (!isDeepStrictEqual(mirrors.stacks, last?.head)) return `the stacks stay at revision ${mirrors.stacks?.rev ?? 0}`;
  const astray = [...chat.keys(), ...mirrors.chat.keys()].find(
    (key) => !isDeepStrictEqual(chat.get(key), mirrors.chat.get(key)),
  );
  return astray ? `the chat has ${brief(mirrors.chat.get(astray))}, not ${brief(chat.get(astray))}` : null;
}
