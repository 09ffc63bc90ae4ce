import { setTimeout as sleep } from "node:timers/promises";
import { at } from "../../src/engine/cards.ts";
import { SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import { FORMAT } from "../../src/table/save/format.ts";
import type { TableUser } from "../../src/table/commands/who.ts";
import { SaveReader } from "../../src/table/save/read-save.ts";
import { EMPTY, type Table, type TableUpdate, readTable } from "../../src/table/sync/terms.ts";
import { type Snapshot, withHead } from "../common/rehearsal.ts";
import type { Party } from "../party/party.ts";
import type { Player } from "../party/player.ts";
import { type Data, asData, asText, merge, randomID } from "../stand-in/common/data.ts";
import type { Write } from "../stand-in/server.ts";
import { PROBE, type PageGlobals } from "./probe.ts";
import type { Turn } from "./routine.ts";

declare const { probe, game, ChatMessage }: PageGlobals;

const LATENCY_MS = 50;
/** A mirror's next write comes one round trip after its last, plus the time that it takes to make it. */
const QUIET_MS = 2 * LATENCY_MS + 40;
const PATIENCE_MS = 60_000;

export const isTableWrite = ({ documentName, data }: Write): boolean =>
  documentName === "JournalEntry" && data[0]?._id === TABLE_ID;

export async function until(what: string, test: () => boolean | Promise<boolean>, pause = 20): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await test())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(pause);
  }
}

/** Seven clients on the stand-in. Six players hold seats 0 to 5; the GM has the last, and is the authority. */
export class Room {
  /** The largest table update that a move has made in the browsers. */
  largestUpdate = 0;
  #stored: Data;
  #lastWrite = 0;
  readonly #reader = new SaveReader();

  private constructor(
    readonly party: Party,
    readonly seats: Player[],
  ) {
    // Following the writes spares copying the world at every move, which would slow the server being timed.
    this.#stored = asData(party.server.documents("JournalEntry").find(({ _id }) => _id === TABLE_ID)?.flags);
    party.server.onWrite((write) => {
      this.#lastWrite = performance.now();
      if (isTableWrite(write)) this.#stored = merge(this.#stored, asData(write.data[0]?.flags));
    });
  }

  static async open(party: Party): Promise<Room> {
    party.browser.on("context", (context) => void context.addInitScript(PROBE));
    const everyone = await party.gather(6, { reducedMotion: "no-preference" });
    party.server.setLatency(LATENCY_MS);
    return new Room(party, [...everyone.slice(1), at(everyone, 0)]);
  }

  get authority(): Player {
    return at(this.seats, 6);
  }

  get watcher(): Player {
    return at(this.seats, 5);
  }

  get users(): TableUser[] {
    return this.party.users(this.seats.map(({ name }) => name));
  }

  /** The table as the server has it. */
  get table(): Table {
    const table = readTable(this.#stored[SYSTEM_ID], this.#reader);
    if (table.kind !== "table") throw new Error(`The stored table is ${table.kind}.`);
    return table;
  }

  /** Until the mirrors have stopped writing, and no page is busy or turning cards. */
  async settle(): Promise<void> {
    const quiet = (): boolean => performance.now() - this.#lastWrite > QUIET_MS;
    await until("the table to settle", async () => {
      if (!quiet()) return false;
      const isStill = (least: number): boolean => probe.timers().waiting === 0 && probe.silence() > least;
      const still = await Promise.all(this.seats.map(({ page }) => page.evaluate(isStill, QUIET_MS)));
      if (still.every(Boolean)) return quiet();
      await sleep(QUIET_MS);
      return false;
    });
  }

  /** Puts a rehearsed moment in the open pages, as a change of authority would. The mirrors then refill cards and journal. */
  async load(snapshot: Snapshot): Promise<void> {
    const { claims, holding, save } = this.table;
    // Pages take a revision that goes back for a sign that they have missed something.
    const { entries, messages } = withHead(snapshot, (head) => {
      head.rev = Math.max(head.rev, save.head.rev + 1);
      // A rehearsal's clock is not theirs, and they would open on "Previously".
      head.movedAt = 0;
    });
    const posted = new Set(this.party.server.documents("ChatMessage").map(({ _id }) => asText(_id)));
    const missing = messages.filter(({ _id }) => !posted.delete(asText(_id)));
    const claim = randomID();
    const terms = {
      ...Object.fromEntries(holding.map((id) => [id, EMPTY] as const)),
      [claim]: { n: claims + 1, format: FORMAT, entries },
    };
    const update: TableUpdate = { claim, claimant: null, terms };
    const { page } = this.authority;
    await page.evaluate(
      async ([json, spare]) => {
        await ChatMessage.deleteDocuments(spare);
        // It is `missing`, which crosses to the page faster as text.
        await ChatMessage.createDocuments(JSON.parse(json) as Data[], { keepId: true });
      },
      [JSON.stringify(missing), [...posted]] satisfies [string, string[]],
    );
    await this.settle();
    // As text, which Playwright carries far faster than thousands of keys.
    await page.evaluate(
      async ([id, json]) => {
        await game.journal.get(id).update(JSON.parse(json) as Data, { diff: false });
      },
      [TABLE_ID, JSON.stringify({ flags: { [SYSTEM_ID]: update } })] as const,
    );
    await until("a new authority", () => this.table.claimant !== null && this.table.filled);
    await this.settle();
    if (this.table.claimant !== this.users.at(-1)?.id) await this.load(snapshot);
  }

  async showWindow({ page }: Player, open: boolean): Promise<void> {
    await page.evaluate(async (wanted) => {
      const isOpen = (): boolean => document.querySelector(".rnvp-table") !== null;
      const control = wanted ? ".rnvp-launcher-open" : '#rnvp-table [data-action="close"]';
      if (isOpen() !== wanted) document.querySelector<HTMLElement>(control)?.click();
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (isOpen() !== wanted);
      // Opening a window is no part of a move, so its entrance must not compete with one.
      for (const animation of document.getAnimations()) animation.finish();
    }, open);
  }

  /** Types what the move needs, and puts the mouse on its button. */
  async aim({ by, command }: Turn): Promise<void> {
    const { page } = at(this.seats, by);
    if (command.type === "note") {
      await page.evaluate((speech) => {
        const list = document.querySelector<HTMLSelectElement>("#rnvp-note-for");
        if (!list || list.value === speech) return;
        list.value = speech;
        list.dispatchEvent(new Event("change", { bubbles: true }));
      }, `${command.gameId}/${command.telling}`);
      await page.evaluate(() => document.querySelector<HTMLElement>("#rnvp-note")?.focus());
      await page.keyboard.insertText(command.text);
    }
    const intent = command.type === "note" ? { type: "saveNote", telling: command.telling } : command;
    const { x, y } = await page.evaluate((wanted) => {
      const button = [...document.querySelectorAll<HTMLElement>(".rnvp-table button[data-intent]")].find((one) => {
        // The attribute was written by the system's own views.
        const own = JSON.parse(one.dataset.intent ?? "") as Data;
        return Object.entries(wanted).every(([key, value]) => own[key] === value);
      });
      if (!button) throw new Error(`No button for ${JSON.stringify(wanted)}`);
      button.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = button.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, intent);
    await page.mouse.move(x, y);
    await page.mouse.down();
  }

  /** Ends the click that `aim` began, and leaves the pages alone until the move and all that follows it are over. */
  async release({ by, kind }: Turn): Promise<void> {
    const sizes: number[] = [];
    const stop = this.party.server.onWrite((write) => {
      if (isTableWrite(write)) sizes.push(write.bytes);
    });
    await at(this.seats, by).page.mouse.up();
    await until(`the ${kind} to be saved`, () => sizes.length > 0);
    stop();
    this.largestUpdate = Math.max(this.largestUpdate, ...sizes);
    await this.settle();
  }
}
