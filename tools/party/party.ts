import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Browser } from "playwright-core";
import { type Face, at } from "../../src/engine/cards.ts";
import { SaveReader } from "../../src/table/save/read-save.ts";
import type { Head } from "../../src/table/save/save.ts";
import type { TableUser } from "../../src/table/commands/who.ts";
import { type Table, readTable } from "../../src/table/sync/terms.ts";
import { SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import { launchBrowser } from "../browser.ts";
import { seeded } from "../common/random.ts";
import { Rehearsal, queueDraws } from "../common/rehearsal.ts";
import { type StandIn, type StandInOptions, startStandIn } from "../stand-in/server.ts";
import { type Data, asData, asText } from "../stand-in/common/data.ts";
import { ROLES } from "../stand-in/common/permissions.ts";
import { type Arrival, type Player, newPlayer } from "./player.ts";
import { putRehearsal } from "./rehearsed-world.ts";
import { GameRecord } from "../../src/table/save/game-record.ts";
import { latestOf } from "../../src/table/save/past-games.ts";

export const GM = "Gamemaster";
export const playerNames = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

export { queueDraws };

export interface PartyOptions extends Omit<StandInOptions, "data"> {
  /** The text of a saved `world.json` to open, in place of a new world. */
  world?: string;
  /** A browser that is open already. The party leaves it open, with no tabs. */
  browser?: Browser;
  /** Lets a click reach a control that has only just appeared, which a person has to wait a moment for. */
  hasty?: boolean;
  /** When false, pages are laid out and can be clicked, but nothing is painted. */
  painted?: boolean;
}

/** At each load of a page, as soon as Foundry has its dice. */
const seedDice = (seed: number): string => `{
  const seed = () => (globalThis.CONFIG ? (CONFIG.Dice.randomUniform = (${seeded.toString()})(${seed})) : false);
  const observer = new MutationObserver(() => seed() && observer.disconnect());
  observer.observe(document, { subtree: true, childList: true });
}`;

const withStyle = (css: string): string => `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(${JSON.stringify(css)});
  document.adoptedStyleSheets.push(sheet);
}`;

/** In the stand-in's first layer, where an important rule outranks the system's. */
const HASTE = withStyle(
  "@layer reset { .rnvp [data-fresh], .rnvp [data-fresh] * { pointer-events: auto !important } }",
);
const UNPAINTED = withStyle("html { opacity: 0 }");

/** A new world on the stand-in, and the people who have come to it. */
export class Party {
  readonly players: Player[] = [];

  private constructor(
    readonly server: StandIn,
    readonly browser: Browser,
    private readonly data: string,
    private readonly options: PartyOptions,
  ) {}

  static async open(options: PartyOptions): Promise<Party> {
    const { world, browser: shared } = options;
    const data = await mkdtemp(path.join(tmpdir(), "rnvp-world-"));
    if (world) await writeFile(path.join(data, "world.json"), world);
    const [server, browser] = await Promise.all([startStandIn({ ...options, data }), shared ?? launchBrowser()]);
    return new Party(server, browser, data, options);
  }

  /** These users of the world, as the table sees them when they are all connected. */
  users(names: string[]): TableUser[] {
    const accounts = this.server.documents("User");
    return names.map((name) => {
      const account = accounts.find((one) => one.name === name);
      if (!account) throw new Error(`The world has no user named "${name}".`);
      return { id: asText(account._id), name, active: true, isGM: account.role === ROLES.GAMEMASTER, canWrite: true };
    });
  }

  /** Before anyone joins: plays a game in Node among these users, and leaves its save and its chat in the world. */
  rehearse(names: string[], play: (game: Rehearsal) => unknown, seed?: number): Rehearsal {
    if (this.players.length > 0) throw new Error("A rehearsal comes before anyone joins.");
    const game = new Rehearsal(this.users(names), seed);
    play(game);
    putRehearsal(this.server, game);
    return game;
  }

  /** By the stand-in's link to that seat, which spares a page. Each tab's dice are seeded by its place in the order of arrival. */
  async join(name: string, { language, ...options }: Arrival = {}): Promise<Player> {
    const { id } = at(this.users([name]), 0);
    const player = await newPlayer(this.browser, name, options);
    await player.page.addInitScript(seedDice(this.players.push(player)));
    if (this.options.hasty) await player.page.addInitScript(HASTE);
    if (this.options.painted === false) await player.page.addInitScript(UNPAINTED);
    await player.page.goto(`${this.server.url}/game?seat=${id}&language=${language ?? ""}`);
    await player.table.waitFor();
    return player;
  }

  /** The GM, who sets the world up, and then `count` plain players. Languages alternate unless one is given. */
  async gather(count: number, arrival: Arrival = {}): Promise<Player[]> {
    const players: Player[] = [];
    for (const [index, name] of [GM, ...playerNames(count)].entries()) {
      const player = await this.join(name, { language: index % 2 ? "en" : "fr", ...arrival });
      await player.at("bar").waitFor();
      players.push(player);
    }
    return players;
  }

  get errors(): string[] {
    return this.players.flatMap((player) => player.errors);
  }

  /** The table as the server has it, with its past games. */
  get table(): Table {
    const entries = this.server.documents("JournalEntry");
    const ours = (entry?: Data): Data => asData(asData(entry?.flags)[SYSTEM_ID]);
    const records = entries
      .filter((entry) => ours(entry).recordsOf === entry._id)
      .flatMap((entry) => Object.entries(asData(ours(entry).records)))
      .flatMap(([key, text]) => GameRecord.at(key, text) ?? []);
    const table = readTable(ours(entries.find(({ _id }) => _id === TABLE_ID)), new SaveReader(), latestOf(records));
    if (table.kind !== "table") throw new Error(`The stored table is ${table.kind}.`);
    return table;
  }

  /** Edits the stored head from an owner's console, between two moves. */
  async tamper(owner: Player, edit: (head: Head) => void): Promise<void> {
    const { claim, save } = this.table;
    edit(save.head);
    const update = { flags: { [SYSTEM_ID]: { terms: { [claim]: { entries: { head: JSON.stringify(save.head) } } } } } };
    await owner.page.evaluate(`game.journal.get("${TABLE_ID}").update(${JSON.stringify(update)}).then(() => null)`);
  }

  /** Decides the next cards and dice, through the queue that an undo fills. Each card must be in the shoe when its turn comes. */
  rig(owner: Player, faces: Face[], dice: number[] = []): Promise<void> {
    return this.tamper(owner, (head) => queueDraws(head, faces, dice));
  }

  async close(): Promise<void> {
    await Promise.all((this.options.browser ? this.browser.contexts() : [this.browser]).map((one) => one.close()));
    await this.server.close();
    await rm(this.data, { recursive: true, force: true });
  }
}
