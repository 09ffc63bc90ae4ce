import { expect, test } from "vitest";
import { SYSTEM_PATH } from "../../src/views/common/labels.ts";
import { GM } from "../../tools/party/party.ts";
import type { Player } from "../../tools/party/player.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { word } from "./support/words.ts";

async function betting() {
  const party = await openParty({ hasty: false });
  party.rehearse([GM, "Player 1"], (game) => game.begin().rig(["5S", "4S", "5H", "4H", "10D", "2D"]));
  const gm = await party.join(GM, { language: "en" });
  await gm.at("bar").waitFor();
  return { party, gm };
}

async function openSheet({ page }: Player, actor: string) {
  const id = await page.evaluate<string>(
    `Promise.resolve(${actor}).then((actor) => actor.sheet.render({ force: true })).then((sheet) => sheet.document.id)`,
  );
  return { look: page.locator(`#rnvp-sheet-${id}-look`), unsaved: page.locator(".rnvp-unsaved"), id };
}

inBrowser("mishaps in a window", () => {
  test("a click on its way does not reach the control that has just taken that place", async () => {
    const { party, gm } = await betting();
    const ada = await party.join("Player 1", { language: "en" });
    await ada.at("bet").waitFor();
    await gm.click("bet");
    await ada.seeRevision(await gm.revision());
    await ada.click("bet");
    await gm.seeRevision(await ada.revision());
    // What the pointer would reach in the first frame that shows the hand, wherever a control stood before it.
    const reached = gm.page.evaluate(async () => {
      const frame = requestAnimationFrame.bind(window);
      const boxes = [...document.querySelectorAll('#rnvp-dock button:not([aria-disabled="true"]), #rnvp-x-card')].map(
        (button) => button.getBoundingClientRect(),
      );
      while (!document.querySelector("#rnvp-hit")) await new Promise(frame);
      const under = boxes.map(({ x, y, width, height }) => {
        const point = [x + width / 2, y + height / 2] as const;
        document.elementFromPoint(...point)?.dispatchEvent(new PointerEvent("pointermove", { bubbles: true }));
        return document.elementFromPoint(...point)?.closest("button")?.id;
      });
      return { places: boxes.length, under };
    });
    await gm.page.evaluate("null");
    await gm.click("deal");
    const { places, under } = await reached;
    expect(places).toBeGreaterThan(1);
    expect(under.filter(Boolean)).toEqual(["rnvp-x-card"]);
    await gm.click("hit");
    expect(party.errors).toEqual([]);
  });

  test("the sheet keeps the caret, and says when what was typed is not saved", async () => {
    const { party, gm } = await betting();
    const { look, unsaved, id } = await openSheet(gm, `Actor.create({ name: "Spare", type: "character" })`);
    await look.fill("A grey coat");
    await look.press("ArrowLeft");
    await gm.page.evaluate(`game.actors.get("${id}").update({ name: "Odile" }).then(() => null)`);
    await gm.page.locator(".rnvp-sheet h2", { hasText: "Odile" }).waitFor();
    expect(await look.evaluate((field: HTMLInputElement) => [field.matches(":focus"), field.selectionStart])).toEqual([
      true,
      10,
    ]);

    await gm.page.evaluate(`globalThis.veto = Hooks.on("preUpdateActor", () => false)`);
    await look.press("Enter");
    await unsaved.getByText(word("en", "Character.Unsaved")).waitFor();
    expect(await look.inputValue()).toBe("A grey coat");
    await gm.page.evaluate(`Hooks.off("preUpdateActor", veto)`);
    await unsaved.locator("button").click();
    await unsaved.waitFor({ state: "detached" });
    expect(await gm.page.evaluate(`game.actors.get("${id}").system.look`)).toBe("A grey coat");
    expect(party.errors).toEqual([]);
  });

  test("a seated character's sheet says so when the line is cut, even with storage refused", async () => {
    const { party, gm } = await betting();
    const colette = `game.actors.find(({ name }) => name === "Colette")`;
    // The table shows before the GM has made the characters' Actors.
    await gm.page.waitForFunction(`Boolean(${colette})`);
    const { look, unsaved } = await openSheet(gm, colette);
    await gm.page.evaluate(
      `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; 0`,
    );
    party.server.drop(GM);
    await gm.at("trouble").waitFor();
    await look.fill("A red scarf");
    await look.press("Enter");
    await unsaved.waitFor();
    await gm.page.locator('.sheet [data-action="close"]').click();
    await openSheet(gm, colette);
    expect(await look.inputValue()).toBe("A red scarf");
    expect(await unsaved.isVisible()).toBe(true);
  });

  test("a template that failed to load is fetched again", async () => {
    const { party, gm } = await betting();
    party.server.failNextTemplate(`${SYSTEM_PATH}/templates/table.hbs`);
    await gm.reload();
    await gm.click("bet");
    expect(gm.errors.filter((error) => error.includes("table.hbs"))).toHaveLength(1);
  });
});
