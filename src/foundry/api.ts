// `game.system.api` and the `rnvp.*` hooks. Both are promises to macros and modules: see docs/api.md.
import type { EventWatch, TableEvents } from "../views/api/events.ts";
import { type API_MOVES, commandOf } from "../views/api/move.ts";
import { type TableSnapshot, snapshotOf } from "../views/api/snapshot.ts";
import { NOTHING_LOCAL } from "../views/common/local.ts";
import { sitCommand } from "./data/characters.ts";
import type { ShownTable } from "../window/intents/desk.ts";
import type { GameFiles } from "../window/host.ts";
import { readBrought } from "../table/save/brought-file.ts";
import { broughtGame } from "../table/save/game-file.ts";
import { fileFaultText } from "../views/common/file-fault.ts";
import { refusalText, seatLabel } from "../views/common/labels.ts";
import { portraitAt } from "../views/common/portraits.ts";
import { notImportedText } from "../views/keeping/import-fault.ts";
import { say } from "./language.ts";

type TableHooks = { [Hook in keyof TableEvents]: (data: TableEvents[keyof TableEvents]) => void };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types can only be extended this way
  namespace Hooks {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it adds these hooks to Foundry's
    interface HookConfig extends TableHooks {}
  }
}

/** A command, less whatever the button on this screen would fill in, such as the seat. */
export type ApiMove = { type: (typeof API_MOVES)[number] } & Record<string, unknown>;

export type Outcome = { ok: true } | { ok: false; reason: string };

export interface Api {
  version: 1;
  open(): void;
  /** Null while the world has no table that can be read. */
  table(): TableSnapshot | null;
  act(move: ApiMove): Promise<Outcome>;
  /** The game at the table by default. */
  exportGame(id?: string): Promise<string>;
  importGame(text: string): Promise<Outcome>;
}

async function act(move: Partial<ApiMove> | undefined, table: ShownTable | undefined): Promise<Outcome> {
  const screen = table?.screen(NOTHING_LOCAL);
  if (!table || !screen) return { ok: false, reason: "noTable" };
  const command = commandOf(screen, move?.type === "sit" ? { ...sitCommand(), ...move } : move);
  const reason = typeof command === "string" ? command : await table.send(command);
  return reason ? { ok: false, reason } : { ok: true };
}

const NOTHING_ASKED = { withLimits: false, withPlayers: false };

/** It rejects with a sentence in the user's language. */
function exportGame(games: GameFiles | undefined, gameId = ""): Promise<string> {
  const t = say();
  const file = games?.export(gameId, NOTHING_ASKED, (seat) => seatLabel(t, seat)) ?? { refusal: "noTable" };
  return "text" in file ? Promise.resolve(file.text) : Promise.reject(new Error(refusalText(t, file.refusal)));
}

async function importGame(games: GameFiles | undefined, text: unknown): Promise<Outcome> {
  const t = say();
  const read = readBrought("game", typeof text === "string" ? text : "", broughtGame);
  if ("fault" in read) return { ok: false, reason: fileFaultText(t, read) };
  const outcome = (await games?.import(read.value, portraitAt)) ?? { refusal: "noTable" };
  return "became" in outcome ? { ok: true } : { ok: false, reason: notImportedText(t, outcome) };
}

export function offerApi(
  open: () => void,
  table: () => ShownTable | undefined,
  games: () => GameFiles | undefined,
): void {
  const api: Api = {
    version: 1,
    open,
    table() {
      const screen = table()?.screen(NOTHING_LOCAL);
      return screen ? snapshotOf(screen) : null;
    },
    act: (move) => act(move, table()),
    exportGame: (id) => exportGame(games(), id ?? table()?.save?.head.gameId),
    importGame: (text) => importGame(games(), text),
  };
  Object.assign(game.system, { api: Object.freeze(api) });
}

/** For each change of what this screen shows. */
export function callHooks(watch: EventWatch, table: ShownTable): void {
  const screen = table.screen(NOTHING_LOCAL);
  const events = screen ? watch.news(screen) : [];
  // After the window has drawn them, and so that a listener which makes a move does not do so in the middle of one.
  if (events.length > 0) setTimeout(() => events.forEach(({ hook, data }) => Hooks.callAll(hook, data)));
}
