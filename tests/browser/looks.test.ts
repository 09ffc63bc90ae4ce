import { expect, test } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { LONG_NAMES, WORDING, setTheme, tour } from "../../tools/tour/tour.ts";
import { overflows, unreachable, violations } from "./support/layout.ts";
import { inBrowser, openParty } from "./support/party.ts";

const THEMES = ["dark", "light"] as const;

inBrowser("every phase", () => {
  test.for(["fr", "en"] as const)(
    "fits 1366x768 with seven long names, and passes axe in both themes (%s)",
    async (language) => {
      const party = await openParty();
      const gm = await party.join(GM, { language });
      await gm.at("bar").waitFor();
      const player = await party.join("Player 3", { language });
      const faults: string[] = [];
      let scenes = 0;
      await tour(party, { ...WORDING[language], names: LONG_NAMES }, async (scene) => {
        const found = [...(await overflows(gm.page)), ...(await overflows(player.page))];
        for (const theme of THEMES) {
          await setTheme(gm, theme);
          found.push(...(await violations(gm.page, "#rnvp-table .window-content", ".rnvp-launcher")));
        }
        faults.push(...found.map((fault) => `${scene}: ${fault}`));
        scenes += 1;
      });
      expect(faults).toEqual([]);
      expect(scenes).toBe(18);

      // What lies outside the table's window: the chat, a sheet, the rules and the chronicle's journal.
      await gm.at("rules").click();
      await gm.page.locator(".rnvp-page").first().waitFor();
      for (const part of [".rnvp-page", ".rnvp-sheet", ".rnvp-page.rnvp-chronicle"]) {
        if (part === ".rnvp-sheet")
          await gm.page.evaluate(
            `game.actors.contents.find((actor) => actor.system.suit).sheet.render({ force: true }).then(() => null)`,
          );
        if (part.endsWith("chronicle"))
          await gm.page.evaluate(`game.journal.get("rnvpChronicle000").sheet.render({ force: true }).then(() => null)`);
        await gm.page.locator(part).first().waitFor();
        for (const theme of THEMES) {
          await setTheme(gm, theme);
          expect(await violations(gm.page, part, ".rnvp-chat")).toEqual([]);
        }
      }
      expect(party.errors).toEqual([]);
    },
  );

  test("keeps every control in reach at 200% zoom and at 1024x700, by touch", async () => {
    const party = await openParty();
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
  test("only has selectors that start with one of the system's own classes", async () => {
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
    expect(each.filter((selector) => !/^(:(is|where)\()?\.rnvp/.test(selector))).toEqual([]);
  });
});
