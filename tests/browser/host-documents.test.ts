import { expect, test } from "vitest";
import {
  CHRONICLE_ID,
  FOLDER_ID,
  JOURNAL_FOLDER_ID,
  SHOE_ID,
  SYSTEM_ID,
  TABLE_ID,
  cardId,
  handId,
  pageId,
} from "../../src/foundry/ids.ts";
import { GM } from "../../tools/party/party.ts";
import { inStep, playUntil } from "../../tools/party/play.ts";
import { asData, asList, asText } from "../../tools/stand-in/common/data.ts";
import { duplicate, makeFolder, notices, remove, setting, step, stored, update } from "./host.ts";
import { authorityOf, chatKinds, gameOf, headOf, idOf, journalText, pagesOf, run } from "./support/accidents.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { expectStacksAgree } from "./support/stacks.ts";
import { word } from "./support/words.ts";

const chronicle = `game.journal.get("${CHRONICLE_ID}")`;
const stack = (id: string) => `game.cards.get("${id}")`;

inBrowser("a host who tidies", () => {
  test("journals and chat gets what they meant, or is told why not", async () => {
    const party = await openParty({ generation: 13 });
    party.rehearse(["Player 1"], (game) =>
      game.begin().until(({ round, phase }) => round === 2 && phase.name === "betting"),
    );
    // The player comes first, and so is the authority.
    const ada = await party.join("Player 1", { language: "en" });
    await expect.poll(() => authorityOf(party)).toBe(ada.name);
    const gm = await party.join(GM, { language: "en" });
    const [told, adaTold] = [notices(gm), notices(ada)];
    const [opening, rounds] = [0, 1].map((place) => pageId(headOf(party).gameId, place));
    const page = (id: string) => `${chronicle}.pages.get("${id}")`;
    const kept = (id: string) => pagesOf(party).find(({ _id }) => _id === id);
    const content = (id: string) => asText(asData(kept(id)?.text).content);
    const note = async (text: string) => {
      await ada.write("note", text);
      await inStep([ada, gm]);
    };
    await expect.poll(() => pagesOf(party)).toHaveLength(2);

    await step("journals are filed, and can be moved and renamed", async () => {
      await expect.poll(() => stored(party, "JournalEntry", TABLE_ID)?.folder).toBe(JOURNAL_FOLDER_ID);
    });
    const mine = await makeFolder(gm, "JournalEntry");
    await update(gm, chronicle, { name: "Our nights", folder: mine });
    await update(gm, page(rounds), { name: "The good part", sort: -5 });
    const copy = await duplicate(gm, page(rounds));
    await duplicate(gm, `game.journal.get("${TABLE_ID}")`);
    await note("First words");
    await expect.poll(() => content(rounds)).toContain("First words");
    await step("a page keeps its name and place, and a copy is left alone", async () => {
      await expect.poll(() => told).toContain(word("en", "World.Copy"));
      expect([kept(rounds)?.name, kept(rounds)?.sort, kept(copy)?._id]).toEqual(["The good part", -5, copy]);
    });
    await step("a page can be restyled, and other words are refused with the reason", async () => {
      await update(gm, page(opening), { text: { content: `<blockquote>${content(opening)}</blockquote>` } });
      await update(gm, page(rounds), { text: { content: "<p>My own version</p>" } });
      expect([content(opening).slice(0, 12), content(rounds)]).toEqual([
        "<blockquote>",
        expect.stringContaining("First"),
      ]);
      await expect.poll(() => told.join()).toContain(word("en", "World.PageKept", { name: "The good part" }));
    });
    await step("a late write does not bring a note back", async () => {
      const { text, flags } = kept(rounds) ?? {};
      await note("Second words");
      await expect.poll(() => content(rounds)).toContain("Second words");
      for (const late of [
        { text, flags },
        { text, flags: kept(rounds)?.flags },
      ]) {
        await update(gm, page(rounds), late);
        await expect.poll(() => content(rounds)).not.toContain("First words");
      }
    });
    await step("a replaced ownership is put back, with the reason", async () => {
      await update(gm, chronicle, { "==ownership": { default: 0 } });
      await expect.poll(() => stored(party, "JournalEntry", CHRONICLE_ID)?.ownership).toMatchObject({ default: 3 });
      await expect
        .poll(() => told)
        .toContain(word("en", "World.Shared", { setting: word("en", "Settings.playWithoutGM.Name") }));
    });
    await step("a GM keeps a read-only page true, and is told once", async () => {
      await update(gm, page(rounds), { "==ownership": { default: 2 } });
      await note("Third words");
      await expect.poll(() => content(rounds)).toContain("Third words");
      await expect.poll(() => told).toContain(word("en", "World.LockedPage", { name: "The good part" }));
    });

    await run(gm, `for (const message of game.messages.contents) await message.delete()`);
    await gm.reload();
    await gm.page.close();
    await step("with no GM, the other pages go on, and the locked one is spoken of", async () => {
      await ada.write("note", "Fourth words");
      await expect.poll(() => adaTold).toContain(word("en", "World.PageStuck"));
      await ada.write(`note`, "Fifth words");
      await remove(ada, page(opening));
      await expect.poll(() => content(opening)).toContain("Colette");
    });
    expect.soft(told.filter((text) => text.includes("read-only"))).toHaveLength(1);
    expect.soft(stored(party, "JournalEntry", CHRONICLE_ID)).toMatchObject({ name: "Our nights", folder: mine });
    const back = await party.join(GM, { language: "en" });
    await step("the locked page catches up when a GM is back", () =>
      expect.poll(() => content(rounds)).toContain("Fifth"),
    );

    await step("a cleared chat stays cleared, even just after a move and through a reload", async () => {
      await playUntil([ada], "playing");
      await expect.poll(() => chatKinds(party)).toEqual(["dealt"]);
      await run(back, `for (const message of game.messages.contents) await message.delete()`);
      await run(back, "");
      await back.page.close();
      await ada.reload();
      await playUntil([ada], "narration");
      await expect.poll(() => chatKinds(party)).toEqual(["settled"]);
    });
    expect(party.errors).toEqual([]);
  });

  test("stacks and the world's language gets what they meant, or is told why not", async () => {
    const party = await openParty();
    party.rehearse([GM], (game) => game.begin().rig(["2S", "2H", "10D", "2D", "2C"]).until("playing"));
    const gm = await party.join(GM, { language: "en" });
    const told = notices(gm);
    await expectStacksAgree(party);

    await step("stacks can be renamed, moved and duplicated", async () => {
      await update(gm, stack(handId(0)), { name: "Left hand", folder: null });
      const [deck, hand] = [await duplicate(gm, stack(SHOE_ID)), await duplicate(gm, stack(handId(0)))];
      const next = gameOf(party).shoe.find((card) => card === headOf(party).queued.cards[0]) ?? -1;
      await run(gm, `await ${stack(deck)}.pass(${stack(handId(0))}, ["${cardId(next)}"], { chatNotification: false })`);
      await gm.click("hit");
      await expect.poll(() => stored(party, "Cards", hand)?.cards).toEqual([]);
      const origins = () => asList(stored(party, "Cards", handId(0))?.cards).map(({ origin }) => origin);
      await expect.poll(origins).toEqual([SHOE_ID, SHOE_ID, SHOE_ID]);
      for (const id of [deck, hand]) await remove(gm, stack(id));
      await expect.poll(() => told).toContain(word("en", "World.Cards"));
    });
    await step("a stack that is deleted or locked is spoken of", async () => {
      await remove(gm, stack(handId(1)));
      await expect.poll(() => stored(party, "Cards", handId(1))?.folder).toBe(FOLDER_ID);
      await update(gm, stack(handId(0)), { ownership: { [idOf(party, "Player 1")]: 2 } });
      const said = [word("en", "World.Remade"), word("en", "World.Locked", { name: "Left hand" })];
      await expect.poll(() => told).toEqual(expect.arrayContaining(said));
    });
    await step("the world's language changes every name but the host's own", async () => {
      await setting(gm, "storedLanguage", "fr");
      const names = () => [handId(0), handId(1)].map((id) => stored(party, "Cards", id)?.name);
      await expect.poll(names).toEqual(["Left hand", "Place 2"]);
      await expect.poll(() => stored(party, "JournalEntry", CHRONICLE_ID)?.name).toBe("Chroniques");
      await expect.poll(() => pagesOf(party)[0].name).toBe(word("fr", "Chronicle.Game", { n: 1 }));
      await expect.poll(() => JSON.stringify(party.server.documents("Card"))).not.toContain("/cards/en/");
      expect(party.server.documents("Folder").map(({ name }) => name)).toContain(
        word("fr", "Chronicle.Game", { n: 1 }),
      );
      expect(journalText(party)).toContain(word("fr", "Chronicle.Cast"));
      await setting(gm, "storedLanguage", "en");
    });
    expect(party.errors).toEqual([]);
  });

  test("never has a save overwritten, even one that Foundry set aside", async () => {
    const party = await openParty();
    const { head } = party.rehearse([GM], (game) => game.begin()).save;
    const source = { ...stored(party, "JournalEntry", TABLE_ID), name: "" };
    party.server.put("JournalEntry", [source]);
    const gm = await party.join(GM, { language: "en" });
    await expect.poll(() => stored(party, "Cards", SHOE_ID)).toBeDefined();
    expect(stored(party, "JournalEntry", TABLE_ID)).toEqual(source);

    await gm.page.getByRole("button", { name: word("en", "Fault.Afresh") }).click();
    await gm.at("bar").waitFor();
    expect(headOf(party).gameId).toBe(head.gameId);

    await expect.poll(() => authorityOf(party)).toBe(GM);
    const damage = { terms: { [party.table.claim]: { entries: { head: "{" } } } };
    await update(gm, `game.journal.get("${TABLE_ID}")`, { flags: { [SYSTEM_ID]: damage } });
    await gm.page.getByRole("button", { name: word("en", "Fault.Afresh") }).click();
    await gm.at("bar").waitFor();
    expect(headOf(party).number).toBe(2);
  });
});
