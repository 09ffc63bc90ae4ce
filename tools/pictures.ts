import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { SYSTEM_ID } from "../src/foundry/ids.ts";
import { ROOT, buildSystem } from "./build/system.ts";
import { GM, Party } from "./party/party.ts";
import type { Language, Player } from "./party/player.ts";
import { tourOutside } from "./tour/outside.ts";
import { LONG_NAMES, WORDING, setTheme, tour } from "./tour/tour.ts";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const TELEVISION = { viewport: { width: 1920, height: 1080 } };

/** The manual's pictures: the name of each, its scene, and whose screen it is. */
const MANUAL = [
  { name: "hand", scene: "hand", player: 0 },
  { name: "phone", scene: "debt-scene", player: 2 },
  { name: "lie", scene: "lie", player: 1 },
];

const { values } = parseArgs({
  options: { all: { type: "string" }, "long-names": { type: "boolean" }, seats: { type: "string" } },
});
const folder = values.all && path.resolve(process.env.INIT_CWD ?? ".", values.all);
const seats = Number(values.seats ?? (folder ? 7 : 4));
if (![3, 4, 5, 6, 7].includes(seats)) throw new Error("--seats takes a number from 3 to 7.");

async function forManual(players: Player[], language: Language, scene: string): Promise<void> {
  for (const { name, player } of MANUAL.filter((picture) => picture.scene === scene)) {
    const file = path.join(ROOT, "docs/pictures", `${name}-${language}.jpg`);
    await players[player]?.table.screenshot({ path: file, quality: 88 });
  }
}

async function forReview(players: Player[], folder: string, language: Language, scene: string): Promise<void> {
  for (const player of players) {
    const { page } = player;
    for (const theme of ["dark", "light"] as const) {
      await setTheme(player, theme);
      await page.screenshot({
        path: path.join(folder, `${scene}-${language}-${page.viewportSize()?.width ?? 0}-${theme}.png`),
      });
    }
  }
}

const system = await mkdtemp(path.join(tmpdir(), "rnvp-system-"));
await buildSystem(system);
if (folder) await mkdir(folder, { recursive: true });
for (const language of ["fr", "en"] as const) {
  const party = await Party.open({ system });
  try {
    const gm = await party.join(GM, { language, ...LAPTOP });
    await gm.at("bar").waitFor();
    await party.join("Player 1", { language, ...(folder ? TELEVISION : { viewport: { width: 1600, height: 860 } }) });
    await party.join("Player 2", { language, ...PHONE });
    for (const { page } of party.players) await page.evaluate(`game.settings.set("${SYSTEM_ID}", "hints", false)`);
    const names = (values["long-names"] ? LONG_NAMES : WORDING[language].names).slice(0, seats);
    await tour(
      party,
      { ...WORDING[language], names },
      (scene) =>
        folder ? forReview(party.players, folder, language, scene) : forManual(party.players, language, scene),
      folder ? undefined : MANUAL.map(({ scene }) => scene),
    );
    if (folder) await tourOutside([gm], (name) => forReview([gm], folder, language, name));
    if (party.errors.length > 0) throw new Error(party.errors.join("\n"));
  } finally {
    await party.close();
  }
}
await rm(system, { recursive: true });
console.log(`The pictures are in ${folder ?? "docs/pictures"}.`);
