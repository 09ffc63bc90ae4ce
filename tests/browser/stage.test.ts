import { expect, test } from "vitest";
import type { Rehearsal } from "../../tools/common/rehearsal.ts";
import { GM } from "../../tools/party/party.ts";
import type { Player } from "../../tools/party/player.ts";
import { everyPhase } from "../../tools/tour/script.ts";
import { WORDING } from "../../tools/tour/tour.ts";
import { faintTexts } from "./support/contrast.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { word } from "./support/words.ts";

const FOUR = [GM, "Player 1", "Player 2", "Player 3"];
const CONTROLS = "button, input, select, textarea, summary, a[href]";

/** Plays the tour's evening as far as this scene. */
const upTo = (scene: string, language: "fr" | "en") => (game: Rehearsal) => {
  const words = WORDING[language];
  for (const { name } of everyPhase(game, { ...words, names: words.names.slice(0, FOUR.length) }))
    if (name === scene) break;
  return game;
};

/** Numbers count as words, and so does whatever an empty field suggests. */
const inView = ({ table }: Player) =>
  table.evaluate((root: HTMLElement, selector) => {
    const texts = [...root.querySelectorAll<HTMLTextAreaElement>("textarea:placeholder-shown")].map(
      (one) => one.placeholder,
    );
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      const element = text.parentElement!;
      if (element.checkVisibility() && !element.closest(".rnvp-unseen, textarea, select"))
        texts.push(text.textContent!);
    }
    return {
      words: texts
        .join(" ")
        .split(/\s+/)
        .filter((one) => /[\p{L}\d]/u.test(one)).length,
      controls: [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility()).length,
    };
  }, CONTROLS);

const fontSize = (player: Player) => player.at("asked").evaluate((one) => parseFloat(getComputedStyle(one).fontSize));

inBrowser("the stage", () => {
  test.for([
    ["lie", "fr"],
    ["still-choosing", "en"],
  ] as const)(
    "gives a listener at most 100 words and 14 controls, and the speaker's question (%s)",
    async ([scene, language]) => {
      const party = await openParty({ pictures: true });
      party.rehearse(FOUR, upTo(scene, language));
      const speaker = await party.join(GM, { language });
      const listener = await party.join("Player 1", { language });
      await listener.page.evaluate('game.settings.set("rien-ne-va-plus", "hints", false)');
      await listener.at("hint").waitFor({ state: "detached" });
      expect(await listener.at("asked").innerText()).toBe(await speaker.at("asked").innerText());
      const { words, controls } = await inView(listener);
      expect(words).toBeGreaterThan(30);
      expect(words).toBeLessThanOrEqual(100);
      expect(controls).toBeLessThanOrEqual(14);

      await listener.write("note", "A glove, left on the felt");
      await expect.poll(() => speaker.at("stage").innerText()).toContain("A glove, left on the felt");
      expect(party.errors).toEqual([]);
    },
  );

  test("stays legible under a UI module, and grows with Foundry's font size and with the screen", async () => {
    const party = await openParty({ painted: true, host: { uiModule: true } });
    party.rehearse(FOUR, upTo("lie", "en"));
    const gm = await party.join(GM, { language: "en" });
    const usual = await fontSize(gm);
    expect(await faintTexts(gm.page)).toEqual([]);
    const button = await gm
      .at("x-card")
      .evaluate((one) => [getComputedStyle(one).textTransform, one.clientWidth < 120]);
    expect(button).toEqual(["none", true]);

    await gm.page.evaluate('game.settings.set("core", "uiConfig", { uiScale: 1, fontScale: 6 })');
    await expect.poll(() => fontSize(gm)).toBeGreaterThan(usual * 1.05);
    await gm.page.setViewportSize({ width: 3840, height: 2160 });
    await expect.poll(() => fontSize(gm)).toBeGreaterThan(usual * 2.7);
  });

  test("shows the dice that ended the game", async () => {
    const party = await openParty({ pictures: true });
    party.rehearse(FOUR, upTo("epilogue", "en"));
    const gm = await party.join(GM, { language: "en" });
    await gm.at("prompt").waitFor();
    expect(await gm.at("felt").locator(".rnvp-die").allTextContents()).toEqual(["3", "6"]);
  });
});

inBrowser("the display view", () => {
  test("has no control and no account's name, outlasts a reload, and is blank under the X-card", async () => {
    const party = await openParty({ pictures: true });
    party.rehearse(FOUR, (game) =>
      upTo("lie", "en")(game).play({ type: "describe", seat: 2, character: { name: "" } }),
    );
    const gm = await party.join(GM, { language: "en" });
    const stream = await party.join("Player 1", { language: "en" });
    await stream.press("menu", "display");
    await stream.reload();
    expect(await stream.table.boundingBox()).toEqual({ x: 0, y: 0, ...stream.page.viewportSize() });
    expect(await stream.table.locator(CONTROLS).count()).toBe(0);
    const html = await stream.table.innerHTML();
    expect(html).toContain(WORDING.en.truth);
    expect(html).toContain(word("en", "Document.Hand", { n: 3 }));
    expect(html).not.toMatch(/Player \d|Gamemaster|Hospitals/);

    await gm.click("x-card");
    await expect.poll(async () => (await stream.table.innerText()).trim()).toBe("");
    expect(await stream.table.locator("img").count()).toBe(0);
    await gm.click("resume");

    await stream.at("felt").click();
    await stream.press("display-keyed");
    await expect
      .poll(() => stream.table.evaluate((one) => getComputedStyle(one).backgroundColor))
      .toBe("rgb(0, 255, 0)");
    await stream.page.keyboard.press("Escape");
    await stream.at("x-card").waitFor();
    expect(party.errors).toEqual([]);
  });
});
