import { asData, asText, type Data } from "../../common/data.ts";
import type { DocumentName } from "../../common/protocol.ts";
import { h } from "../dom.ts";
import { enrich } from "../enrich.ts";
import { Hooks } from "../hooks.ts";
import { Roll } from "../roll.ts";
import { boot, session } from "../state.ts";
import { Document } from "./document.ts";
import { worldCollection } from "./registry.ts";
import { users, type User } from "./user.ts";

const parseRoll = (roll: unknown): Data => asData(typeof roll === "string" ? JSON.parse(roll) : roll);

/** Types, client/documents/chat-message. */
export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";
  declare readonly content: string;
  declare readonly flavor: string;
  declare readonly whisper: string[];
  declare readonly sound: string | null;
  declare readonly timestamp: number;

  static override async beforeCreate(source: Data): Promise<Data> {
    const rolls = [source.rolls ?? []].flat().map(parseRoll);
    if (rolls.some(({ evaluated }) => evaluated !== true)) throw new Error("The rolls of a message must be evaluated.");
    const content = asText(source.content);
    return {
      author: session.userId,
      timestamp: Date.now(),
      ...source,
      rolls: rolls.map((roll) => JSON.stringify(roll)),
      // Inline rolls are made once, by the author, whoever typed them.
      content: content.includes("[[") ? h("div", {}, await enrich(content)).innerHTML : content,
    };
  }

  get author(): User | null {
    return users.get(asText(this._source.author)) ?? null;
  }

  get alias(): string {
    return asText(asData(this._source.speaker).alias) || (this.author?.name ?? "");
  }

  get rolls(): Roll[] {
    return [this._source.rolls].flat().map((roll) => Roll.fromData(parseRoll(roll)));
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  /** A whisper is hidden, not secret: every client holds it. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isAuthor || this.whisper.includes(session.userId);
  }

  async renderHTML(): Promise<HTMLElement> {
    // A message that was never posted has no time, and v14 is reported to trip on that.
    if (boot.generation === 14 && this._source.timestamp === null) throw new TypeError("The message has no timestamp.");
    // Dice are drawn for a message only if its content has no markup.
    const drawsDice = this.isRoll && !this.content.includes("<");
    const html = drawsDice ? (await Promise.all(this.rolls.map((roll) => roll.render()))).join("") : this.content;
    const element = h(
      "li",
      { class: `chat-message message${this.whisper.length > 0 ? " whisper" : ""}`, "data-message-id": this.id },
      h(
        "header",
        { class: "message-header" },
        h("h4", { class: "message-sender" }, this.alias),
        this.flavor !== "" && h("span", { class: "flavor-text" }, await enrich(this.flavor)),
      ),
      h("div", { class: "message-content" }, await enrich(html)),
    );
    Hooks.callAll("renderChatMessageHTML", this, element, {
      message: this._source,
      author: this.author,
      alias: this.alias,
    });
    return element;
  }
}

export const messages = worldCollection<ChatMessage>("ChatMessage");
