// Faults to plant in a copy of the source, to show what the evenings would catch.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../common/paths.ts";
import { playEvening } from "./evening.ts";
import type { Harm, Measure } from "./observer.ts";
import type { SessionClass } from "./world.ts";

/** A file of `src`, a passage of it, and what takes its place. */
export type Fault = readonly [file: string, sound: string, broken: string];

const SYNC = "table/sync";
const DECLARED = "table/commands/declared";

export const PLANTED = {
  "a handover erases notes and limits": [
    `${SYNC}/terms.ts`,
    "live(table.entries)",
    "live(Object.fromEntries(Object.entries(table.entries).filter(([key]) => !/^lines$|-n\\d/.test(key))))",
  ],
  "a handover erases written tellings": [
    `${SYNC}/terms.ts`,
    "live(table.entries)",
    "live(Object.fromEntries(Object.entries(table.entries).filter(([key]) => !/-t\\d/.test(key))))",
  ],
  "a loan pays twice": ["engine/debt.ts", "seat.chips += LOAN_CHIPS", "seat.chips += 2 * LOAN_CHIPS"],
  "a doubled bet is not doubled": ["engine/blackjack.ts", "seat.bet *= 2", "seat.bet *= 1"],
  "an undo keeps the chips": [
    "engine/restore.ts",
    "{ ...earlier, presence,",
    "{ ...earlier, chips: now.chips, presence,",
  ],
  "an undo lifts what was ruled out": ["engine/restore.ts", "game.ruledOut = copy(now.ruledOut);", ""],
  "a strike spares the written telling": [
    "table/commands/tellings.ts",
    'of ["notes", "writings"] as const',
    'of ["notes"] as const',
  ],
  "a note on a finished game is dropped": [`${DECLARED}/texts.ts`, ", [note.telling]: text", ""],
  "an import brings back what was struck": [
    "table/save/destination.ts",
    "past.records.get(gameId)?.header.strikes ?? ",
    "",
  ],
  "a game that is taken up lifts what was ruled out": [
    `${DECLARED}/keeping.ts`,
    "bothRuledOut(old.game.ruledOut, game.game.ruledOut)",
    "game.game.ruledOut",
  ],
  "a seat that is handed over stays a guest's": [
    `${DECLARED}/seats.ts`,
    'guest ? "guest" : "account", user }',
    '"guest", user }',
  ],
  "a removed entry is written as null": [`${SYNC}/terms.ts`, "swapped(changed, null, EMPTY)", "changed"],
  "a repeat is not recognised": [`${SYNC}/authority.ts`, "if (isApplied(picture, request))", "if (false)"],
  "a command's moment is ignored": [`${SYNC}/authority.ts`, "momentOf(save, command) === moment", "true"],
  "moves that share an update overwrite each other": [
    `${SYNC}/authority.ts`,
    "{ ...table.entries, ...changed }",
    "{ ...table.entries }",
  ],
  "a new authority does not mirror": [`${SYNC}/authority.ts`, "if (this.table()) this.ports.mirror();", ""],
  "screens ignore the claim": [`${SYNC}/session.ts`, "if (table?.filled) this.#show", "if (table) this.#show"],
  "a reload forgets the waiting clicks": [`${SYNC}/outbox.ts`, "ports.recall()", "[]"],
  "nobody watches for a silent authority": [
    `${SYNC}/watch.ts`,
    "if (table && worry) this",
    'if (table?.filled && worry === "gone") this',
  ],
  "patience ignores the round trip": [`${SYNC}/round-trip.ts`, "ports.ping().then(back, back)", "ports.after(0, back)"],
  "nobody says where the table stands": [`${SYNC}/lookout.ts`, "if (this.#own) this.ports.send(this.#own);", ""],
  "a claimant ignores its witnesses": [`${SYNC}/claim.ts`, "this.#highest <= table.save.head.rev", "true"],
} as const satisfies Record<string, Fault>;

/** The file's text with the fault in it. */
export function spoilt([file, sound, broken]: Fault): string {
  const source = readFileSync(path.join(ROOT, "src", file), "utf8");
  if (!source.includes(sound)) throw new Error(`src/${file} no longer holds "${sound}": mend tools/chaos/planted.ts`);
  return source.replace(sound, () => broken);
}

/** Plays evenings with the fault until one shows harm, or the kind that is `sought`, and gives that evening's seed and harms. */
export async function hunt(
  fault: Fault,
  seed: number,
  evenings: number,
  sought?: Measure,
): Promise<{ seed: number; harms: Harm[] } | null> {
  const folder = mkdtempSync(path.join(tmpdir(), "planted-"));
  try {
    for (const layer of ["engine", "story", "table"]) {
      const filter = (file: string): boolean => !file.endsWith("tsconfig.json");
      cpSync(path.join(ROOT, "src", layer), path.join(folder, layer), { recursive: true, filter });
    }
    writeFileSync(path.join(folder, "package.json"), '{ "type": "module" }');
    symlinkSync(path.join(ROOT, "node_modules"), path.join(folder, "node_modules"), "junction");
    writeFileSync(path.join(folder, fault[0]), spoilt(fault));
    // It is a copy of the module that this type comes from.
    const { Session } = (await import(pathToFileURL(path.join(folder, SYNC, "session.ts")).href)) as {
      Session: SessionClass;
    };
    for (let own = seed; own < seed + evenings; own++) {
      const { harms } = await playEvening(own, Session);
      if (harms.some(({ measure }) => measure === (sought ?? measure))) return { seed: own, harms };
    }
    return null;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
