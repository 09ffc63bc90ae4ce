import { expect, test } from "vitest";
import { BANK_ID, CHRONICLE_ID, DISCARDS_ID, SHOE_ID, cardId, handId } from "../../src/foundry/ids.ts";
import { GM } from "../../tools/party/party.ts";
import { playUntil } from "../../tools/party/play.ts";
import {
  authorityOf,
  betting,
  chatKinds,
  deal,
  dealt,
  deleteFromSidebar,
  gameOf,
  headOf,
  idOf,
  journalText,
  lobby,
  openTab,
  pagesOf,
  run,
  shows,
} from "./support/accidents.ts";
import { ALSO_V13, inBrowser } from "./support/party.ts";
import { expectStacksAgree } from "./support/stacks.ts";
import { word } from "./support/words.ts";

inBrowser("a world that is tampered with", () => {
  test("stacks that are deleted, altered or dealt from by hand are put right", async () => {
    const { party, gm, players } = await dealt(1, ["2S", "2H", "10D", "2D", "2C", "3S"]);
    const [ada] = players;
    await expectStacksAgree(party);
    for (const id of [handId(0), SHOE_ID, BANK_ID]) {
      const made = new Promise((done) =>
        party.server.onWrite(({ action, data }) => void (action === "create" && data[0]._id === id && done(null))),
      );
      await deleteFromSidebar(gm, "cards", id);
      await made;
      await expectStacksAgree(party);
    }

    const { shoe, seats, bank } = gameOf(party);
    const stack = (id: string) => `game.cards.get("${id}")`;
    const drag = (from: string, to: string, card: number) =>
      run(ada, `await ${stack(from)}.pass(${stack(to)}, ["${cardId(card)}"])`);
    await drag(SHOE_ID, handId(3), shoe[10]);
    await drag(handId(0), DISCARDS_ID, seats[0].hand[0]);
    await drag(BANK_ID, SHOE_ID, bank[0]);
    await run(gm, `await ${stack(SHOE_ID)}.deleteEmbeddedDocuments("Card", ["${cardId(shoe[20])}"])`);
    await ada.click("hit");
    await expectStacksAgree(party);

    await run(gm, `await ${stack(SHOE_ID)}.recall()`);
    await run(gm, `await ${stack(handId(0))}.update({ ownership: { default: 0 } })`);
    await ada.click("hit");
    await expectStacksAgree(party);
    await expect
      .poll(() => party.server.documents("Cards").find(({ _id }) => _id === handId(0)))
      .toMatchObject({ ownership: { default: 3 } });
    expect(gameOf(party).seats[0].hand).toHaveLength(4);
    expect(party.errors).toEqual([]);
  });

  test("a shoe that runs out mid-hand takes back the discards alone, and the blind rises by one", async () => {
    const { party, players } = await dealt(1, ["2S", "2H", "10D"]);
    const [ada] = players;
    await party.tamper(ada, ({ game }) => game.discards.push(...game.shoe.splice(0)));
    await ada.write("note", "Any move brings the stacks up to date");
    await expectStacksAgree(party);
    const before = gameOf(party);
    await ada.click("hit");
    const { blind, discards, shoe, bank, seats } = gameOf(party);
    expect([blind, discards, shoe.length, bank]).toEqual([2, [], before.discards.length - 1, before.bank]);
    expect(seats[0].hand.slice(0, 2)).toEqual(before.seats[0].hand);
    await expectStacksAgree(party);
    await shows(ada, "#chat", word("en", "Chat.BlindRises", { n: 2 }));
    expect(party.errors).toEqual([]);
  });

  test("where Foundry lets no player add to a deck, a GM stocks the shoe for them", async () => {
    const { party, gm, players } = await lobby(1);
    const [ada] = players;
    await expectStacksAgree(party);
    await gm.page.close();
    await ada.click("sit");
    const back = await party.join(GM);
    for (const player of [ada, back]) await run(player, "Card.prototype.canUserModify = (user) => user.isGM");
    const stockers: string[] = [];
    party.server.onWrite(({ action, user }) => void (action === "create" && stockers.push(user)));
    await ada.click("lobby-decks-3");
    await expectStacksAgree(party);
    expect([authorityOf(party), stockers]).toEqual([ada.name, [GM]]);
    expect(party.errors).toEqual([]);
  });

  test("a character, the chronicle and its pages are rebuilt, and a cleared chat stays cleared", ALSO_V13, async () => {
    const { party, gm, players } = await betting(1);
    const [ada] = players;
    const id = party.table.save.story.people[0].actor ?? "";
    const actor = () => party.server.documents("Actor").find(({ _id }) => _id === id);
    await expect.poll(actor).toMatchObject({ name: "Colette" });
    const { img, system, ownership } = actor() ?? {};
    await run(gm, `await game.actors.get("${id}").update({ system: { suit: "", problem: "" } })`);
    await expect.poll(actor).toMatchObject({ name: "Colette", system });
    await run(gm, `await game.actors.get("${id}").delete()`);
    await expect.poll(actor).toMatchObject({ name: "Colette", img, system, ownership });

    await deal(party, players, ["10S", "9S", "10D", "8D"]);
    for (const control of ["stand", "pick-0"]) await ada.click(control);
    await ada.write("note", "I never went back");
    await playUntil(players, "betting");
    await expect.poll(() => journalText(party)).toContain("I never went back");
    const pages = () => pagesOf(party).map(({ _id, text }) => [_id, text]);
    const whole = pages().sort();
    const journal = `game.journal.get("${CHRONICLE_ID}")`;
    await run(gm, `for (const page of ${journal}.pages.contents) await page.delete()`);
    await expect.poll(() => pages().sort()).toEqual(whole);
    await run(gm, `await ${journal}.delete()`);
    await expect.poll(() => pages().sort()).toEqual(whole);

    await openTab(gm, "chat");
    await gm.page.getByRole("button", { name: "Clear chat log" }).click();
    await expect.poll(() => chatKinds(party)).toEqual([]);
    await ada.click("bet");
    const { claim } = party.table;
    await gm.reload();
    await expect.poll(() => party.table.claim !== claim && authorityOf(party)).toBeTruthy();
    await party.rig(ada, ["2S", "2H", "10C"]);
    await ada.click("deal");
    await shows(ada, "#chat", word("en", "Story.Round", { n: 2 }));
    expect(chatKinds(party)).toEqual(["dealt"]);
    expect(party.errors).toEqual([]);
  });

  test("a user who is deleted on their turn frees the seat and the Croupier's role", async () => {
    const { party, gm, players } = await dealt(2, ["2S", "3S", "10H", "9H", "10D", "8D"]);
    const [ada, bob] = players;
    await ada.page.close();
    await openTab(gm, "settings");
    gm.page.once("dialog", (dialog) => void dialog.accept());
    await gm.page.getByRole("button", { name: `Delete ${ada.name}` }).click();
    await bob.click("absent-skip-0");
    expect([gameOf(party).seats[0].presence, headOf(party).croupier]).toEqual(["left", 1]);
    await playUntil([bob], "betting");
    await gm.click("sit");
    expect(party.table.save.story.people.at(-1)?.owner.user).toBe(idOf(party, GM));
    expect(await bob.at("place-0").count()).toBe(0);
    await expect.poll(() => journalText(party)).toContain("Colette");
    await expectStacksAgree(party);
    expect(party.errors).toEqual([]);
  });
});
