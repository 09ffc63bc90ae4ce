import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { ROOT, buildSystem } from "./build/system.ts";
import { GM, Party } from "./party/party.ts";
import type { Language, Player } from "./party/player.ts";
import { tourOutside } from "./tour/outside.ts";
import { LONG_NAMES, WORDING, setTheme, tour } from "./tour/tour.ts";

const README_SCENES = ["hand", "lie"];
const SIZES = [
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];

const { values } = parseArgs({ options: { all: { type: "string" }, "long-names": { type: "boolean" } } });

async function forReadme(player: Player, language: Language, scene: string): Promise<void> {
  if (!README_SCENES.includes(scene)) return;
  const file = path.join(ROOT, "docs/pictures", `${scene}-${language}.jpg`);
  await player.table.screenshot({ path: file, quality: 88 });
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
const folder = values.all && path.resolve(process.env.INIT_CWD ?? ".", values.all);
await buildSystem(system);
if (folder) await mkdir(folder, { recursive: true });
for (const language of ["fr", "en"] as const) {
  const party = await Party.open({ system });
  try {
    const gm = await party.join(GM, { language, viewport: SIZES[0] });
    await gm.at("bar").waitFor();
    if (folder) await party.join("Player 3", { language, viewport: SIZES[1] });
    const words = { ...WORDING[language], ...(values["long-names"] && { names: LONG_NAMES }) };
    await tour(party, words, (scene) =>
      folder ? forReview(party.players, folder, language, scene) : forReadme(gm, language, scene),
    );
    if (folder) await tourOutside(party.players, (name) => forReview(party.players, folder, language, name));
    if (party.errors.length > 0) throw new Error(party.errors.join("\n"));
  } finally {
    await party.close();
  }
}
await rm(system, { recursive: true });
console.log(`The pictures are in ${folder ?? "docs/pictures"}.`);
