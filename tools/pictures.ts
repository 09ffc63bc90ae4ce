import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { SYSTEM_ID } from "../src/foundry/ids.ts";
import { ROOT, buildSystem } from "./build/system.ts";
import { GM, Party } from "./party/party.ts";
import type { Language, Player } from "./party/player.ts";
import { tourOutside } from "./tour/outside.ts";
import { everyScreen } from "./tour/script.ts";
import { LONG_NAMES, WORDING, setTheme, tour } from "./tour/tour.ts";

/** Whose screen each is. The tour needs a GM and a player, so the laptop always comes, and the tablet if need be. */
const SCREENS = {
  laptop: { user: GM, viewport: { width: 1366, height: 768 } },
  television: { user: "Player 1", viewport: { width: 1920, height: 1080 } },
  phone: { user: "Player 2", viewport: { width: 390, height: 844 }, hasTouch: true },
  sideways: { user: "Player 2", viewport: { width: 844, height: 390 }, hasTouch: true },
  "small-phone": { user: "Player 2", viewport: { width: 360, height: 640 }, hasTouch: true },
  "croupier-phone": { user: GM, viewport: { width: 390, height: 844 }, hasTouch: true },
  "second-phone": { user: "Player 1", viewport: { width: 390, height: 844 }, hasTouch: true },
  tablet: { user: "Player 2", viewport: { width: 768, height: 1024 }, hasTouch: true },
  desktop: { user: "Player 1", viewport: { width: 1600, height: 860 } },
  "4k": { user: "Player 1", viewport: { width: 3840, height: 2160 } },
  display: { user: "Player 1", viewport: { width: 1920, height: 1080 } },
};
type ScreenName = keyof typeof SCREENS;

/** The manual's pictures: the name of each, its scene, and its screen. */
const MANUAL = [
  { name: "hand", scene: "hand", screen: "laptop" },
  { name: "phone", scene: "debt-scene", screen: "phone" },
  { name: "lie", scene: "lie", screen: "desktop" },
] as const;

const { values } = parseArgs({
  options: {
    all: { type: "string" },
    "long-names": { type: "boolean" },
    hints: { type: "boolean", default: false },
    seats: { type: "string" },
    screens: { type: "string", default: "laptop,television,phone" },
    languages: { type: "string", default: "fr,en" },
    themes: { type: "string", default: "dark,light" },
  },
});

function listed<T extends string>(flag: "screens" | "languages" | "themes", known: T[]): T[] {
  const asked = values[flag].split(",");
  if (asked.some((one) => !known.includes(one as T))) throw new Error(`--${flag} takes any of ${known.join(",")}.`);
  return known.filter((one) => asked.includes(one));
}

const folder = values.all && path.resolve(process.env.INIT_CWD ?? ".", values.all);
const seats = Number(values.seats ?? (folder ? 7 : 4));
if (![3, 4, 5, 6, 7].includes(seats)) throw new Error("--seats takes a number from 3 to 7.");
const screens = folder ? listed("screens", Object.keys(SCREENS) as ScreenName[]) : MANUAL.map(({ screen }) => screen);
const languages = listed("languages", ["fr", "en"]);
const themes = listed("themes", ["dark", "light"]);

async function arrive(party: Party, screen: ScreenName, language: Language): Promise<Player> {
  const { user, ...device } = SCREENS[screen];
  const player = await party.join(user, { language, ...device });
  await player.at("bar").waitFor();
  await player.page.evaluate(`game.settings.set("${SYSTEM_ID}", "hints", ${values.hints})`);
  return player;
}

async function forManual(players: Map<ScreenName, Player>, language: Language, scene: string): Promise<void> {
  for (const { name, screen } of MANUAL.filter((picture) => picture.scene === scene)) {
    const file = path.join(ROOT, "docs/pictures", `${name}-${language}.jpg`);
    await players.get(screen)?.table.screenshot({ path: file, quality: 88 });
  }
}

async function forReview(players: Map<ScreenName, Player>, stem: string): Promise<void> {
  for (const [screen, player] of players) {
    if (!screens.includes(screen)) continue;
    if (screen === "display" && (await player.can("menu"))) await player.press("menu", "display");
    for (const theme of themes) {
      await setTheme(player, theme);
      await player.page.screenshot({ path: `${stem}-${screen}-${theme}.png` });
    }
  }
}

const system = await mkdtemp(path.join(tmpdir(), "rnvp-system-"));
await buildSystem(system);
if (folder) await mkdir(folder, { recursive: true });
for (const language of languages) {
  const party = await Party.open({ system });
  try {
    const gm = await arrive(party, "laptop", language);
    const players = new Map<ScreenName, Player>([["laptop", gm]]);
    const hasPlayer = screens.some((screen) => SCREENS[screen].user !== GM && screen !== "display");
    for (const screen of hasPlayer ? screens : [...screens, "tablet" as const])
      if (!players.has(screen)) players.set(screen, await arrive(party, screen, language));
    const words = { ...WORDING[language] };
    words.names = (values["long-names"] ? LONG_NAMES : words.names).slice(0, seats);
    if (folder) {
      const stem = (scene: string): string => path.join(folder, `${scene}-${language}`);
      await tour(party, words, (scene) => forReview(players, stem(scene)), undefined, everyScreen);
      await tourOutside([gm], (name) => forReview(new Map([["laptop", gm]]), stem(name)));
    } else {
      const scenes = MANUAL.map(({ scene }) => scene);
      await tour(party, words, (scene) => forManual(players, language, scene), scenes);
    }
    if (party.errors.length > 0) throw new Error(party.errors.join("\n"));
  } finally {
    await party.close();
  }
}
await rm(system, { recursive: true });
console.log(`The pictures are in ${folder ?? "docs/pictures"}.`);
