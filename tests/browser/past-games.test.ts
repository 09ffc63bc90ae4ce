import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { CHRONICLE_ID, JOURNAL_FOLDER_ID, LAST_PLACE, SYSTEM_ID, pageId } from "../../src/foundry/ids.ts";
import { FORMAT } from "../../src/table/save/format.ts";
import { KEYS } from "../../src/table/save/keys.ts";
import { pastGamesOf } from "../../tools/common/rehearsal.ts";
import { GM, type Party } from "../../tools/party/party.ts";
import { writeModule } from "../stand-in/module.ts";
import { duplicate, notices, ours, remove, step, update } from "./host.ts";
import { authorityOf, journalText, openTab, pagesOf, run } from "./support/accidents.ts";
import { ALSO_V13, inBrowser, openParty } from "./support/party.ts";
import { download } from "./support/script.ts";
import { word } from "./support/words.ts";

const unreadable = (kind: string, what: string) =>
  `${word("en", `World.Unreadable.${kind}`, { what })} ${word("en", "World.Download")}`;
const notesIn = (party: Party) => pastGamesOf(party.table.save).flatMap(({ notes }) => Object.values(notes));
const records = (party: Party) =>
  party.server.documents("JournalEntry").find((entry) => ours(entry).recordsOf === entry._id)!;
const filed = (party: Party) =>
  expect.poll(() => [authorityOf(party), party.table.save.past.waiting]).toEqual([GM, []]);

/** So many past games, each with one note, and then one that is under way. */
async function withGames(count: number, options = {}) {
  const party = await openParty(options);
  const games: { gameId: string; telling: string }[] = [];
  party.rehearse([GM, "Player 1"], (game) => {
    game.sit();
    for (let number = 1; number <= count + 1; number++) {
      game
        .until("betting")
        .play({ type: "describe", seat: 0, character: { name: `Self ${number}` } })
        .note(0, `Note ${number}`);
      games.push({ gameId: game.save.head.gameId, telling: game.telling(0).id });
      if (number <= count) game.play({ type: "restart" });
    }
  });
  const gm = await party.join(GM, { language: "en" });
  await filed(party);
  return { party, gm, games };
}

inBrowser("a past game", () => {
  test("is whole after a fifth is finished, with a second tab of the GM stalled meanwhile", async () => {
    const { party, gm } = await withGames(4);
    const slow = await party.join(GM);
    await slow.at("bar").waitFor();
    const debug = await slow.page.context().newCDPSession(slow.page);
    await debug.send("Debugger.enable");
    await debug.send("Debugger.pause");
    await gm.press("open-croupier", "restart");
    await gm.click("confirm");
    await filed(party);
    await debug.send("Debugger.disable");
    await slow.seeRevision(party.table.save.head.rev);
    await slow.press("advance-lobby");
    await slow.click("confirm");
    await expect.poll(() => journalText(party)).toContain("Note 5");
    expect(notesIn(party)).toEqual([1, 2, 3, 4, 5].map((number) => `Note ${number}`));
    expect(await run(gm, `return game.packs.filter(({ collection }) => collection.startsWith("world.")).length`)).toBe(
      0,
    );
    expect(party.errors).toEqual([]);
  });

  test("is erased only by name, and its pages follow it", ALSO_V13, async () => {
    const { party, gm, games } = await withGames(2);
    const [first, second] = games;
    const player = await party.join("Player 1");
    const told = notices(gm);
    const chronicles = `game.journal.get("${CHRONICLE_ID}")`;
    const whole = () => expect.poll(() => journalText(party)).toMatch(/^(?=.*Note 1)(?=.*Note 2)/s);
    await whole();

    await step("pages and their journal come back", async () => {
      await remove(player, `${chronicles}.pages.get("${pageId(first.gameId, 0)}")`);
      await whole();
      await remove(gm, chronicles);
      await whole();
    });
    await step("a folder is deleted around the games and the playsets", async () => {
      await gm.press("open-playsets", "playset-new");
      await gm.at("playset-title").waitFor();
      await run(
        gm,
        `await game.folders.get("${JOURNAL_FOLDER_ID}").delete({ deleteContents: true, deleteSubfolders: true })`,
      );
      await expect
        .poll(() => party.server.documents("Folder").filter(({ type }) => type === "JournalEntry").length < 2)
        .toBe(true);
      await whole();
      expect([
        notesIn(party),
        party.server.documents("JournalEntry").filter((entry) => ours(entry).playset).length,
      ]).toEqual([["Note 1", "Note 2"], 1]);
    });
    await step("the journal of records stays, names its games, and may be renamed or copied", async () => {
      const entry = `game.journal.get("${records(party)._id}")`;
      await remove(gm, entry);
      await expect.poll(() => told.join()).toContain("“Game 2” and “Game 1”");
      await update(gm, entry, { name: "Mine" });
      await remove(gm, `game.journal.get("${await duplicate(gm, entry)}")`);
      expect(notesIn(party)).toEqual(["Note 1", "Note 2"]);
    });
    await step(
      "a player's strike leaves the whole world with no GM there, and no late write brings it back",
      async () => {
        const late = pagesOf(party).find(({ _id }) => _id === pageId(second.gameId, 0))!;
        await gm.page.goto("about:blank");
        await player.press("open-games", `read-${second.gameId}`, `chronicle-strike-${second.telling}`);
        await player.click("confirm");
        const world = () => JSON.stringify(party.server.documents("JournalEntry"));
        await expect.poll(world).not.toContain("Note 2");
        await update(player, `${chronicles}.pages.get("${late._id}")`, { text: late.text, flags: late.flags });
        await expect.poll(world).not.toContain("Note 2");
      },
    );
    await step("a ruled-out problem leaves the old pages", async () => {
      const rank = pastGamesOf(party.table.save)[0].game.seats[0].character!.slice(0, -1);
      const problem = word("en", `Problem.${rank}`);
      expect(journalText(party)).toContain(problem);
      await player.press("open-limits");
      await player.page.locator("#rnvp-more-limits summary").click();
      await player.click(`problem-${rank}`);
      await expect.poll(() => journalText(party)).not.toContain(problem);
      await player.click(`problem-${rank}`);
    });
    await step("deleting one offers its file first, and its characters can be brought back", async () => {
      const back = await party.join(GM, { language: "en" });
      await back.press("open-games", `delete-${first.gameId}`);
      expect(await download(back, "file-first")).toContain("Note 1");
      await back.click("confirm");
      await expect.poll(() => JSON.stringify(party.server.documents("JournalEntry"))).not.toContain("Note 1");
      await run(
        back,
        `for (const type of ["croupier", "restart", "advance", "advance"]) await game.system.api.act({ type })`,
      );
      await back.press("open-casting");
      await back.click(`bring-back-${first.gameId}-0`);
      expect(party.table.save.story.people[0].name).toBe("Self 1");
    });
    expect(party.errors).toEqual([]);
  });

  test("that cannot be read is left as it is, reported, and offered for download, as is a playset", async () => {
    const newer = JSON.stringify({ format: FORMAT + 1 });
    const entry = (name: string, flags: object) => ({ name, flags: { [SYSTEM_ID]: flags } });
    const lent = { _id: "playsetBaden0000", pages: [], ...entry("Baden", { playset: newer }) };
    const packs = { sets: { type: "JournalEntry", entries: { [`!journal!${lent._id}`]: lent } } };
    const { party, gm, games } = await withGames(1, { modules: [await writeModule("spas", { packs })] });
    const told = notices(gm);
    await gm.press("open-playsets");
    await expect.poll(() => told.splice(0)).toEqual([word("en", "Playset.SomeMissing")]);

    await expect.poll(() => pagesOf(party).some(({ _id }) => _id === pageId(games[0].gameId, LAST_PLACE))).toBe(true);
    const key = KEYS.record(games[0].gameId, 2);
    const torn = party.table.save.past.kept[0].text.slice(0, -40);
    await update(gm, `game.journal.get("${records(party)._id}")`, entry("Past", { records: { [key]: torn } }));
    await run(gm, `await JournalEntry.create(${JSON.stringify(entry("Macau", { playset: "{" }))})`);
    await expect
      .poll(() => [...told].sort())
      .toEqual([unreadable("damaged", "“Game 1”"), unreadable("damaged", "“Macau”")]);
    await openTab(gm, "settings");
    await gm.page.click(`[data-key='${SYSTEM_ID}.selfCheck']`);
    const button = gm.page.locator("#rnvp-check-problems li", { hasText: "Game 1" }).locator("button");
    const [file] = await Promise.all([gm.page.waitForEvent("download"), button.click()]);
    expect(JSON.parse(await readFile(await file.path(), "utf8"))).toEqual([{ text: torn }]);
    expect([party.table.save.past.kept[0].text, journalText(party).includes("Note 1")]).toEqual([torn, true]);

    told.splice(0);
    const card = { content: "A card", flags: { [SYSTEM_ID]: { bulletin: newer } } };
    await run(gm, `await ChatMessage.create(${JSON.stringify(card)})`);
    await gm.page.reload();
    await expect.poll(() => told).toContain(unreadable("newer", word("en", "World.Messages")));
    expect(party.errors).toEqual([]);
  });
});
