import { cp, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { ROOT } from "../../tools/build/paths.ts";
import { missingFiles, readManifest } from "../../tools/release/manifest.ts";
import { packageSystem } from "../../tools/release/package.ts";
import { installRelease } from "./install.ts";
import { tempFolder } from "./temp-folder.ts";
import { BUNDLED_FOR_WEB } from "../../tools/build/licenses.ts";

let release, bytes, files, manifest;
const read = (name) => readFile(path.join(release.dir, name), "utf8");

beforeAll(async () => {
  release = await installRelease();
  bytes = await readFile(release.zipFile);
  files = Object.keys(unzipSync(bytes)).filter((name) => !name.endsWith("/"));
  manifest = await readManifest(release.dir);
}, 120_000);
afterAll(() => release?.remove());

describe("the zip", () => {
  it("takes at most 2 MB", () => {
    expect(bytes.length).toBeLessThanOrEqual(2_000_000);
  });

  it("has the same bytes when built again, in another folder and time zone", async () => {
    vi.stubEnv("TZ", "Pacific/Kiritimati");
    onTestFinished(() => void vi.unstubAllEnvs());
    const again = await packageSystem({ baseUrl: "https://example.org/rnvp/", out: await tempFolder() });
    expect((await readFile(again.zipFile)).equals(bytes)).toBe(true);
  });

  it("has every path that the manifest names", () => {
    expect(missingFiles(manifest, files)).toEqual([]);
  });

  it("would be refused with a path missing or in the wrong case", () => {
    const named = [
      "rien-ne-va-plus.js",
      "styles/rien-ne-va-plus.css",
      "lang/fr.json",
      "LICENSE.md",
      "assets/setup.jpg",
      "assets/background.webp",
      ...manifest.packs.map((pack) => `${pack.path}/CURRENT`),
    ];
    for (const name of named) {
      const miscased = files.map((file) =>
        file === name ? file[0].toUpperCase() + file.slice(1).toLowerCase() : file,
      );
      expect(missingFiles(manifest, miscased)).toEqual([expect.stringContaining(name)]);
    }
  });

  it("has every font and picture that the stylesheet names", async () => {
    const [{ src }] = manifest.styles;
    const urls = [...(await read(src)).matchAll(/url\((?!["']?(?:data:|#))["']?([^"')?]+)/g)];
    const named = urls.map(([, url]) => path.posix.join(path.posix.dirname(src), url));
    expect(named.filter((name) => !files.includes(name))).toEqual([]);
  });

  it("has packs that open and hold documents", async () => {
    expect(manifest.packs.length).toBeGreaterThan(0);
    for (const pack of manifest.packs) {
      // Opening a pack rewrites its files.
      const temp = await tempFolder("documents");
      await cp(path.join(release.dir, pack.path), path.join(temp, "pack"), { recursive: true });
      await extractPack(path.join(temp, "pack"), path.join(temp, "documents"));
      expect(await readdir(path.join(temp, "documents")), pack.name).not.toEqual([]);
    }
  });

  it("has the licence of every bundled font, deck and library, and no other", async () => {
    const { dependencies, devDependencies } = JSON.parse(await readFile(path.join(ROOT, "package.json"), "utf8"));
    const fonts = Object.keys(devDependencies).filter((name) => name.startsWith("@fontsource/"));
    const expected = [
      ...fonts,
      "@letele/playing-cards",
      ...Object.keys(dependencies).filter((name) => !(name in BUNDLED_FOR_WEB)),
    ].map((name) => `licenses/${path.basename(name)}.txt`);
    expect(files.filter((name) => name.startsWith("licenses/"))).toEqual(expected.sort());
    for (const name of expected) {
      expect(await read(name)).toMatch(/Permission (to use, copy, modify[^.]*)?is hereby granted|CC0 1.0 Universal/);
      expect(await read("LICENSE.md")).toContain(name);
    }
  });

  it("has 52 different cards in each language, which differ only by their courts", async () => {
    const cards = [..."SHCD"].flatMap((suit) => [..."A23456789JQK", "10"].map((rank) => rank + suit));
    const deck = (language) => Promise.all(cards.map((card) => read(`cards/${language}/${card}.svg`)));
    const [en, fr] = [await deck("en"), await deck("fr")];
    expect([new Set(en).size, new Set(fr).size]).toEqual([52, 52]);
    expect(cards.filter((_, i) => en[i] !== fr[i])).toEqual(cards.filter((card) => /^[JQK]/.test(card)));
    expect(files).toContain("cards/back.svg");
  });

  it("has cards that need no font or outside file, with as many pips as their number", async () => {
    for (const name of files.filter((file) => file.startsWith("cards/"))) {
      const card = await read(name);
      expect(card, name).not.toMatch(/<text|<image|<filter|href="[^#]/);
      const number = Number(/\d+/.exec(name)?.[0]);
      // One more sign stands under the index.
      if (number) expect(card.match(/href="#sign"/g), name).toHaveLength(number + 1);
    }
  });

  it.each(["x-card", "turn"])("has a short, soft %s sound that starts and ends in silence", async (name) => {
    const wav = await readFile(path.join(release.dir, "sounds", `${name}.wav`));
    expect(wav.readUInt32LE(40)).toBe(wav.length - 44);
    const levels = Array.from(
      { length: (wav.length - 44) / 2 },
      (_, i) => Math.abs(wav.readInt16LE(44 + 2 * i)) / 0x7fff,
    );
    expect(levels.length / wav.readUInt32LE(24)).toBeLessThan(1.5);
    expect(Math.max(...levels)).toBeGreaterThan(0.1);
    expect(Math.max(...levels)).toBeLessThan(0.35);
    expect(Math.max(levels[0], levels.at(-1))).toBeLessThan(0.001);
  });

  it("has nothing of the stand-in, the tests or the sources", async () => {
    const shipped =
      /^(system\.json|LICENSE\.md|rien-ne-va-plus\.js|(assets|cards|rules|fonts|lang|licenses|packs|sounds|styles|templates)\/.+)$/;
    expect(files.filter((name) => !shipped.test(name) || /\.(ts|scss|map)$|\/(LOG|LOCK)$/.test(name))).toEqual([]);
    const script = await read("rien-ne-va-plus.js");
    expect(script).not.toMatch(/stand-in|vitest/i);
    expect(script).not.toContain(ROOT);
  });
});

describe("the published manifest", () => {
  it("is the one in the zip, at addresses that resolve when the folder is served as it is", async () => {
    const served = (url) => readFile(path.join(release.out, url.replace("https://example.org/rnvp/", "")));
    expect((await served(manifest.manifest)).toString()).toBe(await read("system.json"));
    expect((await served(manifest.download)).equals(bytes)).toBe(true);
  });

  it("is the checkout's, with addresses and without hot reload", async () => {
    const source = JSON.parse(await readFile(path.join(ROOT, "system.json"), "utf8"));
    delete source.flags.hotReload;
    expect(manifest).toEqual({
      ...source,
      manifest: "https://example.org/rnvp/system.json",
      download: `https://example.org/rnvp/v${source.version}/rien-ne-va-plus.zip`,
    });
  });

  it("is not written when the tag names another version", async () => {
    const out = await tempFolder();
    await expect(packageSystem({ baseUrl: "https://example.org", out, tag: "v0.0.0" })).rejects.toThrow(
      `expected "v${manifest.version}"`,
    );
    expect(await readdir(out)).toEqual([]);
  });
});
