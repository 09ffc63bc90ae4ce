import { expect, test } from "vitest";
import { CHRONICLE_ID } from "../../src/foundry/ids.ts";
import { GM } from "../../tools/party/party.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { toNarration } from "./support/rehearsals.ts";
import { journalOf } from "./support/script.ts";
import { strike } from "./support/tellings.ts";

const HANDS = toNarration(["10S", "9S", "10H", "QH", "10C", "QC", "10D", "8D"]);
const USERS = [GM, "Player 1", "Player 2"];

inBrowser("what comes too late", () => {
  test("a write to the journal does not bring back a struck note", async () => {
    const party = await openParty();
    party.rehearse(USERS, (game) => HANDS(game).until("betting").note(0, "The accident"));
    const gm = await party.join(GM, { language: "en" });
    await expect.poll(() => journalOf(party)).toContain("The accident");
    await gm.page.evaluate("standIn.caughtUp()");
    await gm.page.evaluate(`void (globalThis.page = game.journal.get("${CHRONICLE_ID}").pages.contents.at(-1),
      globalThis.stale = (({ text, flags }) => ({ text, flags }))(page.toObject()))`);
    await gm.click("x-card");
    await strike(party, gm, "The accident");
    await expect.poll(() => journalOf(party)).not.toContain("The accident");
    await gm.page.evaluate("standIn.caughtUp()");
    // As an earlier authority's write would land, at the end of a slow line.
    const landed = await gm.page.evaluate(`new Promise((resolve) => {
      Hooks.once("updateJournalEntryPage", ({ text }) => resolve(text.content));
      page.update(stale);
    })`);
    expect(landed).toContain("The accident");
    await expect.poll(() => journalOf(party)).not.toContain("The accident");
    expect(party.errors).toEqual([]);
  });

  test("a key does not reach a button that now ends the next speaker's turn", async () => {
    const party = await openParty();
    party.rehearse(USERS, (game) => {
      HANDS(game);
      for (const seat of [0, 1, 2]) game.play({ type: "pick", seat, face: "8D" });
      game.play({ type: "spoken", seat: 0 });
    });
    const gm = await party.join(GM, { language: "en" });
    await gm.at("move-on-spoken").focus();
    await gm.change(() => gm.page.evaluate(`game.system.api.act({ type: "spoken", seat: 1 })`));
    await expect.poll(() => gm.at("move-on-spoken").getAttribute("data-intent")).toContain('"seat":2');
    await gm.page.keyboard.press("Enter");
    // Moves are saved in order, so one made by that key would come before this.
    await gm.click("x-card");
    expect(party.table.save.head.game.phase).toMatchObject({ talk: { floor: 2 } });
    expect(party.errors).toEqual([]);
  });
});
