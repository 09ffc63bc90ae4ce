import { expect, test } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { tourOutside } from "../../tools/tour/outside.ts";
import { everyPhase, everyScreen } from "../../tools/tour/script.ts";
import { LONG_NAMES, WORDING, setTheme, tour } from "../../tools/tour/tour.ts";
import { faintTexts } from "./support/contrast.ts";
import { colourViolations, overflows, unreachable, violations } from "./support/layout.ts";
import { LONG_RUN, inBrowser, openParty } from "./support/party.ts";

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

  test("fits what a browser's bars leave of a laptop's screen", async () => {
    const party = await openParty({ pictures: true });
    const gm = await party.join(GM, { language: "fr", viewport: { width: 1366, height: 640 } });
    await gm.at("bar").waitFor();
    const faults: string[] = [];
    await tour(party, WORDING.fr, async (scene) => {
      faults.push(...(await overflows(gm.page)).map((fault) => `${scene}: ${fault}`));
    });
    expect(faults).toEqual([]);
  });

  test("keeps every control in reach at 200% zoom and at 1024x700, by touch", async () => {
    const party = await openParty({ pictures: true });
    // Zooming to 200% halves the page's size in CSS pixels.
    const zoomed = await party.join(GM, { language: "fr", viewport: { width: 683, height: 384 }, hasTouch: true });
    await zoomed.at("bar").waitFor();
    const small = await party.join("Player 3", {
      language: "fr",
      viewport: { width: 1024, height: 700 },
      hasTouch: true,
    });
    const faults: string[] = [];
    await tour(party, { ...WORDING.fr, names: LONG_NAMES }, async (scene) => {
      for (const { page } of [zoomed, small]) {
        faults.push(...(await unreachable(page)).map((id) => `${scene}: ${id}`));
        if (
          await page.evaluate(() =>
            [...document.querySelectorAll(".rnvp-table, .rnvp-stage")].some(
              (box) => box.scrollWidth > box.clientWidth + 1,
            ),
          )
        ) {
          faults.push(`${scene}: scrolls sideways`);
        }
      }
    });
    expect(faults).toEqual([]);
    await small.at("x-card").tap();
    await zoomed.at("stop").waitFor();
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
