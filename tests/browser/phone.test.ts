import { expect, test } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { beginGame, playOnce, playUntil } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import { inBrowser, openParty } from "./support/party.ts";

const UPRIGHT = { viewport: { width: 390, height: 844 }, hasTouch: true };
const SIDEWAYS = { viewport: { width: 844, height: 390 }, hasTouch: true };

/** The controls that are too small for a finger, and those of the dock and the bar that a finger cannot reach at once. */
const awkward = ({ page }: Player) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".rnvp-table :is(button, input, select, textarea, summary)")].flatMap((control) => {
      if (!control.checkVisibility()) return [];
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
      const inView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      if (control.closest(".rnvp-dock, .rnvp-bar") && !inView) return [`${control.id} is out of view`];
      return Math.min(width, height) < 43.5 ? [`${control.id} is ${width} by ${height}`] : [];
    }),
  );

inBrowser("a phone", () => {
  test("plays an evening either way up, with every control in reach of a finger", async () => {
    const party = await openParty({ pictures: true });
    const upright = await party.join(GM, { ...UPRIGHT, language: "fr" });
    await upright.at("bar").waitFor();
    const players = [upright, await party.join("Player 1", { ...SIDEWAYS, language: "en" })];
    const faults = await awkward(upright);
    await beginGame(players);
    await upright.press("open-croupier");
    await upright.click("last-round");
    faults.push(...(await awkward(upright)));
    await upright.press("close-panel");
    await party.rig(upright, ["10S", "9S", "10H", "QH", "10D", "8D"]);
    while ((await upright.phase()) !== "closing") {
      for (const player of players) faults.push(...(await awkward(player)));
      await playOnce(players);
      await playUntil(players, "betting", "playing", "narration", "epilogue", "closing");
    }
    expect(faults).toEqual([]);
    expect(party.errors).toEqual([]);
  });

  test("keeps the note field above the keyboard", async () => {
    const party = await openParty({ pictures: true });
    party.rehearse([GM, "Player 1", "Player 2"], (game) => game.sit().until("intro"));
    const phone = await party.join(GM, UPRIGHT);
    await phone.at("note").tap();
    await phone.page.setViewportSize({ width: 390, height: 440 });
    await phone.page.keyboard.type("A good coat");
    const isUncovered = (field: Element) => {
      const { left, top, height, bottom } = field.getBoundingClientRect();
      return bottom <= innerHeight && document.elementFromPoint(left + 9, top + height / 2) === field;
    };
    await expect.poll(() => phone.at("note").evaluate(isUncovered)).toBe(true);
    await phone.change(() => phone.page.keyboard.press("Enter"));
    expect(Object.values(party.table.save.story.notes)).toEqual(["A good coat"]);
  });
});
