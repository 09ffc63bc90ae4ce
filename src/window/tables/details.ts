import * as v from "valibot";
import type { Host } from "../host.ts";

/** Those of a dozen full tables. */
const MOST_KEPT = 84;
const kept = v.array(v.object({ key: v.string(), text: v.string() }));

/** A character's private details are on their sheet. With none, as for a guest, they stay in the browser that plays them. */
export class Details {
  constructor(private readonly host: Pick<Host, "sheets" | "memory" | "table">) {}

  of(seat: number): string {
    const own = this.#all.find(({ key }) => key === this.#keyOf(seat))?.text ?? "";
    const sheet = this.host.sheets?.details(seat)?.text ?? "";
    // They may have been written before there was a sheet.
    return sheet.includes(own) ? sheet : [sheet, own].filter(Boolean).join("\n\n");
  }

  /** Resolves to whether they were kept. */
  async write(seat: number, text: string): Promise<boolean> {
    const [key, sheet] = [this.#keyOf(seat), this.host.sheets?.details(seat)];
    await sheet?.write(text);
    if (sheet && this.host.sheets?.details(seat)?.text.trim() !== text) return false;
    const others = this.#all.filter((one) => one.key !== key);
    this.host.memory.browser.remember(
      "details",
      (sheet || !text ? others : [...others, { key, text }]).slice(-MOST_KEPT),
    );
    return true;
  }

  get #all(): v.InferOutput<typeof kept> {
    return this.host.memory.browser.recall("details", kept) ?? [];
  }

  #keyOf(seat: number): string {
    return `${this.host.table.save?.head.gameId ?? ""}/${seat}`;
  }
}
