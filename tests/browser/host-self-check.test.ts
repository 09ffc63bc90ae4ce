import { expect, it } from "vitest";
import { TABLE_IDS } from "../../src/foundry/pack-ids.ts";
import { GM, type Party } from "../../tools/party/party.ts";
import { playUntil } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { expectStacksAgree } from "./support/stacks.ts";
import { word } from "./support/words.ts";

const MENU = "[data-key='rien-ne-va-plus.selfCheck']";
const KINDS = ["JournalEntry", "Cards", "ChatMessage", "RollTable", "Actor", "Folder"] as const;

const worldOf = (party: Party) => KINDS.map((kind) => party.server.documents(kind));

/** The GM, once the world is set up and the mirrors have filled the shoe. */
async function host(party: Party, language: "en" | "fr") {
  const gm = await party.join(GM, { language, permissions: ["clipboard-read", "clipboard-write"] });
  await gm.page.waitForFunction(`game.cards.get("rnvpShoe00000000")?.cards.size > 0`);
  return gm;
}

async function openCheck(gm: Player) {
  await gm.page.click("[data-tab=settings]");
  await gm.page.click(MENU);
}

/** The report, and the steps that did not pass. */
async function runCheck(gm: Player) {
  await gm.at("check-run").click();
  await gm.page.locator("#rnvp-check-run[aria-busy]").waitFor();
  await gm.at("check-report").waitFor({ timeout: 40_000 });
  const report = await gm.at("check-report").inputValue();
  return { report, others: report.split("\n").filter((line) => /: (failed|untried)/.test(line)) };
}

inBrowser("the self-check", () => {
  it("passes in the GM's browser and a player's, is for a GM only, and leaves a hand in progress as it was", async () => {
    const party = await openParty();
    party.rehearse([GM, "Player 1"], (game) => game.begin().rig(["2S", "3S", "4S", "5S", "6S", "7S"]).until("playing"));
    const gm = await host(party, "en");
    const player = await party.join("Player 1", { language: "fr" });
    await player.at("bar").waitFor();
    await expectStacksAgree(party);
    await player.page.locator(".rnvp-chat").first().waitFor({ state: "attached" });
    await player.page.click("[data-tab=settings]");
    await player.page.locator("[name='rien-ne-va-plus.hints']").waitFor();
    expect(await player.page.locator(MENU).count()).toBe(0);

    // The host's own copy has the compendium's id in v14.
    await gm.page.evaluate(
      `game.tables.importFromCompendium(game.packs.get("rien-ne-va-plus.tables-en"), "${TABLE_IDS.debts}").then(() => null)`,
    );
    const before = worldOf(party);
    const [messages, writes] = [new Set<string>(), new Set<string>()];
    const posted: boolean[] = [];
    party.server.onMessage(({ payload }) => messages.add(Object.keys(payload)[0] ?? ""));
    party.server.onWrite(({ user, action, documentName, data: [{ whisper, author }] }) => {
      if (user === player.name) writes.add(`${action} ${documentName}`);
      if (action === "create" && documentName === "ChatMessage") posted.push(String(whisper) === author);
    });
    await openCheck(gm);
    const { report, others } = await runCheck(gm);

    expect(others).toEqual([]);
    expect(report.match(/: passed$/gm)).toHaveLength(24);
    expect(await gm.at("check-verdict").innerText()).toBe(word("en", "SelfCheck.Passed"));
    expect(worldOf(party)).toEqual(before);
    expect([...messages]).toEqual(["probe", "echo", "errand", "done"]);
    expect(posted, "each whispers to themselves alone").toEqual([true, true]);
    expect([...writes].sort()).toEqual([
      ...["Card", "ChatMessage", "JournalEntryPage"].map((kind) => `create ${kind}`),
      ...["Card", "JournalEntryPage"].map((kind) => `delete ${kind}`),
      ...["Actor", "Card", "JournalEntry", "JournalEntryPage", "User"].map((kind) => `update ${kind}`),
    ]);
    await gm.at("check-copy").click();
    await expect.poll(() => gm.page.evaluate("navigator.clipboard.readText()")).toBe(report);

    // A player who may not add to a deck is no failure. One whose writes are dropped is, and the report says where.
    for (const tab of [gm, player])
      await tab.page.evaluate(`Card.prototype.canUserModify = function (user, action) {
        return user.isGM || action !== "create" || this.parent.type !== "deck";
      }; null`);
    await player.page.evaluate(`Hooks.on("preUpdateActor", (actor, { system }) => !system?.notes)`);
    const second = await runCheck(gm);
    expect(second.report).toContain("player.stacks: passed | a GM stocks the shoe");
    expect(second.others).toEqual([
      "player: failed",
      'player.character: failed | details, found "" | flags, found ["format"]',
    ]);
    await gm.page.click("#rnvp-self-check [data-action=close]");
    await playUntil([gm, player], "narration");
    await expectStacksAgree(party);
    expect(party.errors).toEqual([]);
  });

  it("reports planted faults without names, and cleans up after them", async () => {
    const party = await openParty({ generation: 13 });
    const gm = await host(party, "fr");
    await gm.page.evaluate(`{
      Cards.prototype.pass = () => Promise.reject(new Error("User Player 2 failed at https://host.test/game"));
      Hooks.on("preUpdateJournalEntry", (entry, changes) => {
        const terms = changes.flags["rien-ne-va-plus"].terms;
        if (!changes.flags["rien-ne-va-plus"].claim) for (const id in terms) if (terms[id] === "") delete terms[id];
      });
    }`);
    const before = worldOf(party);
    await openCheck(gm);
    const { others } = await runCheck(gm);

    expect(others).toEqual([
      "sender: untried",
      "table: failed | emptyTerm, found 2",
      expect.stringMatching(/^stacks: failed \| Error: User … failed at …( < [\w-]+\.m?js:\d+:\d+)+$/),
      "player: untried",
    ]);
    expect(await gm.at("check-stacks").innerText()).toContain(word("fr", "SelfCheck.Outcome.failed"));
    expect(await gm.at("check-verdict").textContent()).toBe(
      `${word("fr", "SelfCheck.Failed")} ${word("fr", "SelfCheck.Alone")}`,
    );
    expect(worldOf(party)).toEqual(before);
    expect(party.errors).toEqual([expect.stringContaining("User Player 2 failed")]);
  });

  it("notices a missing sender, gives up on a step that hangs, and deletes what that step makes later", async () => {
    const party = await openParty();
    const gm = await host(party, "en");
    await gm.page.evaluate(`{
      const on = game.socket.on;
      const emit = game.socket.emit;
      let listener;
      game.socket.on = (channel, given) => on(channel, (listener = given));
      game.socket.emit = (channel, message) =>
        message.probe ? listener({ echo: message.probe, heard: null, user: game.user.id, tab: "" }) : emit(channel, message);
      const original = ChatMessage.create.bind(ChatMessage);
      ChatMessage.create = (data, options) =>
        options?.keepId
          ? new Promise((resolve) => (globalThis.release = resolve)).then(() => original(data, options))
          : original(data, options);
    }`);
    await openCheck(gm);
    const { others } = await runCheck(gm);
    expect(others).toEqual([
      'sender: failed | senderThere, found null | senderHere, found "undefined"',
      "chat: failed | timeout",
      "player: untried",
    ]);

    const writes: string[] = [];
    party.server.onWrite(({ action, documentName }) => writes.push(`${action} ${documentName}`));
    await gm.page.evaluate("release()");
    await expect.poll(() => writes).toEqual(["create ChatMessage", "delete ChatMessage"]);
  });
});
