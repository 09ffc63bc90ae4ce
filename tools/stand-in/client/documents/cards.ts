// The article "Cards", and the types of client/documents/cards and card.
import { asData, asList, asText, escapeHTML, expand, merge, type Data } from "../../common/data.ts";
import type { DocumentName } from "../../common/protocol.ts";
import type { Collection } from "../collection.ts";
import { Hooks } from "../hooks.ts";
import { onlyOptions } from "../strict.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { worldCollection } from "./registry.ts";

const SORT_STEP = 100_000;

export class Card extends Document {
  static override documentName: DocumentName = "Card";
  declare readonly drawn: boolean;
  declare readonly sort: number;
  declare readonly face: number | null;

  get #side(): Data {
    return (this.face === null ? undefined : asList(this._source.faces)[this.face]) ?? asData(this._source.back);
  }

  /** The name and picture follow the side that shows, and a card is face down by default (foundryvtt issue 9407). */
  override get name(): string {
    return asText(this.#side.name) || (this.face === null ? `Unknown (${this.parent?.name ?? ""})` : super.name);
  }

  get img(): string {
    return asText(this.#side.img);
  }

  /** Stored as an id, read as a document (foundryvtt issue 7464). */
  get origin(): Cards | null {
    return stacks.get(asText(this._source.origin)) ?? null;
  }

  /** The deck that the card belongs to. */
  get source(): Cards | null {
    return this.parent instanceof Cards && this.parent.type === "deck" ? this.parent : this.origin;
  }

  get isHome(): boolean {
    return this.source === this.parent;
  }
}

interface MoveOptions {
  chatNotification?: boolean;
  updateData?: Data;
  action?: string;
}

const announce = (text: string): Promise<unknown> => ChatMessage.create({ content: `<p>${escapeHTML(text)}</p>` });

export class Cards extends Document {
  static override documentName: DocumentName = "Cards";
  declare readonly type: string;
  declare readonly cards: Collection<Card>;

  /** Deleting a stack recalls its cards first, and says so in the chat (foundryvtt issues 6844 and 7591). */
  static override beforeDelete = async (stack: Document): Promise<void> => {
    if (stack instanceof Cards) await stack.recall();
  };

  /** A deck keeps the cards that it has dealt. */
  get availableCards(): Card[] {
    return this.cards.filter((card) => this.type !== "deck" || !card.drawn);
  }

  get drawnCards(): Card[] {
    return this.cards.filter((card) => card.drawn);
  }

  /** Up to four separate requests: others see the move half done, and one may fail alone. */
  async pass(to: Cards, ids: string[], options: MoveOptions = {}): Promise<Document[]> {
    onlyOptions("Cards#pass", options, ["chatNotification", "updateData", "action"]);
    const { chatNotification = true, updateData = {}, action = "pass" } = options;
    const [toCreate, toUpdate, fromUpdate]: [Data[], Data[], Data[]] = [[], [], []];
    const fromDelete: string[] = [];
    let sort = Math.max(0, ...to.cards.map((card) => card.sort));
    for (const id of ids) {
      const card = this.cards.get(id);
      if (!card) throw new Error(`The Card ${id} does not exist in ${this.name}.`);
      // foundryvtt issue 8377.
      if (card.isHome && card.drawn) throw new Error(`You may not pass Card ${id} which has already been drawn.`);
      if (card.source === to && to.cards.has(id)) toUpdate.push({ _id: id, drawn: false });
      else {
        const moved = { origin: card.source?.id ?? null, drawn: to.type !== "deck", sort: (sort += SORT_STEP) };
        toCreate.push(merge({ ...card._source, ...moved }, expand(updateData)));
      }
      if (card.isHome) fromUpdate.push({ _id: id, drawn: true });
      else fromDelete.push(id);
    }
    if (!Hooks.call("passCards", this, to, { action, toCreate, toUpdate, fromUpdate, fromDelete })) return [];
    const [created] = await Promise.all([
      to.createEmbeddedDocuments("Card", toCreate, { keepId: true }),
      to.updateEmbeddedDocuments("Card", toUpdate),
      this.updateEmbeddedDocuments("Card", fromUpdate),
      this.deleteEmbeddedDocuments("Card", fromDelete),
    ]);
    if (chatNotification) await announce(`${ids.length} card(s) passed from ${this.name} to ${to.name}.`);
    return created;
  }

  /** A deck pulls its cards back from every stack; another stack sends its cards home. */
  async recall(options: MoveOptions = {}): Promise<this> {
    onlyOptions("Cards#recall", options, ["chatNotification"]);
    const away = stacks.contents
      .flatMap((stack) => stack.cards.contents)
      .filter((card) => !card.isHome && card.origin && (card.origin === this || card.parent === this));
    const returning = (deck: Cards): Card[] =>
      deck.drawnCards.filter(({ id }) => deck === this || away.some((card) => card.id === id && card.origin === deck));
    const requests = stacks.contents.flatMap((stack) => {
      const leaving = away.filter((card) => card.parent === stack).map(({ id }) => id);
      const home = stack.type === "deck" ? returning(stack).map(({ id }) => ({ _id: id, drawn: false })) : [];
      return [stack.deleteEmbeddedDocuments("Card", leaving), stack.updateEmbeddedDocuments("Card", home)];
    });
    await Promise.all(requests);
    if (options.chatNotification !== false) await announce(`The cards of ${this.name} were recalled.`);
    return this;
  }
}

export const stacks = worldCollection<Cards>("Cards");
