import { readStored, writeStored } from "../../table/save/format.ts";
import { bulletin as storedBulletin } from "../../table/save/save-schema.ts";
import { type Bulletin, type News, type Save, userOf } from "../../table/save/save.ts";
import { bulletinOf } from "../../views/chat/bulletin.ts";
import { SEALED, chatCard } from "../../views/chat/chat.ts";
import { nameOf } from "../../views/common/labels.ts";
import { actorAt } from "../data/characters.ts";
import { rollOf } from "../data/dice.ts";
import { SYSTEM_ID, messageId } from "../ids.ts";
import { storedSay } from "../data/stored-language.ts";
import { drawStored } from "../templates.ts";

const recentNews = ({ head: { gameId }, news }: Save): { id: string; rev: number; news: News }[] =>
  news
    .filter((slot) => slot.gameId === gameId)
    .flatMap(({ rev, items }) => items.map((one, index) => ({ id: messageId(gameId, rev, index), rev, news: one })));

export async function messageData(_id: string, bulletin: Bulletin): Promise<ChatMessage.CreateData> {
  const t = await storedSay();
  const { news } = bulletin;
  const card = chatCard(t, bulletin, SEALED);
  return {
    _id,
    // What shows without the system. With it, each reader's own words replace this.
    content: await drawStored("chat", { ...card, fallback: true }, t),
    speaker: { alias: t("Title") },
    whisper: [],
    blind: false,
    sound: null,
    rolls: news.kind === "loan" ? [JSON.stringify(rollOf(news.loan.dice))] : [],
    flags: { [SYSTEM_ID]: { bulletin: writeStored(bulletin) } },
  };
}

/** A loan speaks as its character. A guest throws the dice of the user whose screen they share. */
function asBorrower(data: ChatMessage.CreateData, save: Save, seat: number): ChatMessage.CreateData {
  const borrower = game.users.get(userOf(save, seat))?.id ?? game.user.id;
  return {
    ...data,
    author: game.user.isGM ? borrower : game.user.id,
    speaker: { alias: nameOf(save.story, seat), actor: actorAt(save, seat)?.id ?? null },
    flags: { [SYSTEM_ID]: { ...data.flags?.[SYSTEM_ID], borrower } },
  };
}

/** For a GM. A format 1 message, which has no number, stores its prompts' words, and an exported log would quote them. */
export async function sealOldMessages(): Promise<void> {
  for (const message of game.messages.contents) {
    const stored = message.flags[SYSTEM_ID]?.bulletin;
    const old =
      typeof stored === "string" && !stored.includes('"format":') && readStored("bulletin", stored, storedBulletin);
    if (!old || old.kind !== "read") continue;
    const { content, flags } = await messageData(message.id, old.value);
    await message.update({ content, flags });
  }
}

export class ChatMirror {
  /** Messages that were posted and then deleted while this tab watched. They are not posted again. */
  readonly #deleted = new Set<string>();
  /** The revision that this tab first saw. */
  #arrival: { gameId: string; rev: number } | undefined;

  follow({ head: { gameId, rev } }: Save): void {
    this.#arrival ??= { gameId, rev };
  }

  onDeleted({ id }: ChatMessage.Implementation): void {
    if (id) this.#deleted.add(id);
  }

  /** Posts the news that comes after the last message found. Ids derive from the move, so no handover can double one. */
  async update(save: Save): Promise<void> {
    const { gameId } = save.head;
    const all = recentNews(save);
    const last = all.findLastIndex(({ id }) => this.#wasPosted(id));
    // With none to be found, the chat was cleared before this tab came, and old news stays out of it.
    const since = last < 0 && this.#arrival?.gameId === gameId ? this.#arrival.rev : 0;
    const due = all.slice(last + 1).filter(({ rev }) => rev >= since);
    for (const { id, rev, news } of due) {
      const data = await messageData(id, bulletinOf(save, rev, news));
      const message = news.kind === "loan" ? asBorrower(data, save, news.loan.seat) : data;
      await ChatMessage.implementation.create(message, { keepId: true });
    }
  }

  /** For a GM: tells the tabs to come which recent messages were deleted, so that none posts them again. */
  async recordDeleted(save: Save): Promise<void> {
    const gone = recentNews(save).flatMap(({ id }) => (this.#wasPosted(id) && !game.messages.has(id) ? id : []));
    if (gone.length > 0 && gone.join() !== game.settings.get(SYSTEM_ID, "deletedMessages"))
      await game.settings.set(SYSTEM_ID, "deletedMessages", gone.join());
  }

  #wasPosted(id: string): boolean {
    return (
      game.messages.has(id) || this.#deleted.has(id) || game.settings.get(SYSTEM_ID, "deletedMessages").includes(id)
    );
  }
}

/** The id of the game that a card tells of, found without parsing the card. Empty for any other message. */
export const gameOnCard = ({ flags }: ChatMessage.Implementation): string =>
  /"gameId":"([^"]+)"/.exec(String(flags[SYSTEM_ID]?.bulletin))?.[1] ?? "";

/** For a GM who has deleted a game. A card that cannot be read stays. */
export async function deleteMessagesOf(gameId: string): Promise<void> {
  const cards = game.messages.filter(
    (card) =>
      gameOnCard(card) === gameId &&
      readStored("bulletin", card.flags[SYSTEM_ID]?.bulletin, storedBulletin).kind === "read",
  );
  await ChatMessage.implementation.deleteDocuments(cards.map(({ id }) => id));
}
