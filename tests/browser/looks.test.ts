import { expect, test } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { tourOutside } from "../../tools/tour/outside.ts";
import { everyPhase, everyScreen } from "../../tools/tour/script.ts";
import { LONG_NAMES, WORDING, setTheme, tour } from "../../tools/tour/tour.ts";
import { faintTexts } from "./support/contrast.ts";
import { colourViolations, overflows, scrollsSideways, unreachable, violations } from "./support/layout.ts";
import { LONG_RUN, inBrowser, openParty } from "./support/party.ts";
import { drawingsOf, resize, show } from "./support/drawings.ts";

const AUDITS = [
  ["dark", violations],
  ["light", colourViolations],
] as const;

inBrowser("every phase", () => {
  // French runs longer than English, and the room is the same in both of Foundry's themes.
  for (const [language, audits, script, count, options] of [
    ["fr", AUDITS.slice(0, 1), everyPhase, 26, {}],
    ["fr", AUDITS.slice(1), everyScreen, 31, LONG_RUN],
    ["en", AUDITS, everyScreen, 31, LONG_RUN],
  ] as const)
    test(
      `fits 1366x768 with seven long names, and passes axe (${language}, ${audits.map(([theme]) => theme).join(" and ")})`,
      options,
      async () => {
        const party = await openParty({ painted: true });
        const gm = await party.join(GM, { language });
        await gm.at("bar").waitFor();
        const player = await party.join("Player 3", { language });
        const faults: string[] = [];
        let scenes = 0;
        const look = async (scene: string) => {
          const found = [...(await overflows(gm.page)), ...(await overflows(player.page))];
          found.push(...(await faintTexts(gm.page)));
          for (const [theme, audit] of audits) {
            await setTheme(gm, theme);
            found.push(...(await audit(gm.page, "#rnvp-table .window-content", ".rnvp-launcher")));
          }
          faults.push(...found.map((fault) => `${scene}: ${fault}`));
          scenes += 1;
        };
        await tour(party, { ...WORDING[language], names: LONG_NAMES }, look, undefined, script);
        expect(faults).toEqual([]);
        expect(scenes).toBe(count);

        await tourOutside([gm], async (name, part) => {
          for (const [theme, audit] of AUDITS) {
            await setTheme(gm, theme);
            expect(await audit(gm.page, part, ".rnvp-chat"), name).toEqual([]);
          }
        });
        expect(party.errors).toEqual([]);
      },
    );

  test("fits a low laptop, and keeps every control in reach at 200% zoom and at 1024x700, by touch", async () => {
    const party = await openParty({ pictures: true });
    const mouse = await party.join(GM, { language: "fr" });
    const finger = await party.join("Player 3", { language: "fr", hasTouch: true });
    const inReach = async (page) => [...(await unreachable(page)), ...(await scrollsSideways(page))];
    const faults: string[] = [];
    // The first is what a browser's bars leave of a laptop's screen. Zooming to 200% halves the page's size.
    for (const [player, size, who, names, faultsOf] of [
      [mouse, { width: 1366, height: 640 }, "croupier", WORDING.fr.names, overflows],
      [finger, { width: 683, height: 384 }, "croupier", LONG_NAMES, inReach],
      [finger, { width: 1024, height: 700 }, "player", LONG_NAMES, inReach],
    ] as const) {
      await player.at("bar").waitFor();
      await player.page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => null)");
      await resize(player, size);
      const drawings = await drawingsOf(everyPhase, "fr", { ...WORDING.fr, names }, player.page.url());
      const own = drawings.filter(({ viewer }) => viewer === who);
      expect(own.length).toBeGreaterThan(20);
      for (const { scene, html } of own) {
        await show(player, html);
        faults.push(...(await faultsOf(player.page)).map((fault) => `${size.width}, ${scene}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
    await finger.at("x-card").tap();
    await mouse.at("stop").waitFor();
  });
});

inBrowser("the stylesheet", () => {
  test("only has selectors that start with one of the system's own classes or ids, or style its mark on a notification", async () => {
    const party = await openParty();
    const { page } = await party.join(GM);
    const selectors = await page.evaluate(() => {
      const walk = (rules): string[] =>
        [...rules].flatMap(
          (rule) =>
            rule.selectorText ??
            walk(rule.styleSheet?.cssRules ?? (rule.name?.startsWith("rnvp") ? [] : rule.cssRules) ?? []),
        );
      const imports = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
      return walk(imports.filter((rule) => rule.href?.includes("rien-ne-va-plus")));
    });
    const each = selectors.flatMap((list) => list.split(/,(?![^(]*\))/)).map((selector) => selector.trim());
    expect(each.length).toBeGreaterThan(200);
    expect(each.filter((selector) => !/^(:(is|where)\(|#notifications > )?[.#]rnvp/.test(selector))).toEqual([]);
  });
});
