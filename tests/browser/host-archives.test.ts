import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { CHRONICLE_ID, LAST_PLACE, SYSTEM_ID, TABLE_ID, pageId } from "../../src/foundry/ids.ts";
import { digest } from "../../src/story/digest.ts";
import { cardOf } from "../../src/story/game-card.ts";
import { writeBrought } from "../../src/table/save/brought-file.ts";
import { FORMAT, writeStored } from "../../src/table/save/format.ts";
import { KEYS } from "../../src/table/save/keys.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { GM } from "../../tools/party/party.ts";
import { asText } from "../../tools/stand-in/common/data.ts";
import { writeModule } from "../stand-in/module.ts";
import { notices, ours, step, stored, update } from "./host.ts";
import { authorityOf, idOf, pagesOf, run } from "./support/accidents.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { word } from "./support/words.ts";

const unreadable = (kind: string, what: string) =>
  `${word("en", `World.Unreadable.${kind}`, { what })} ${word("en", "World.Download")}`;

inBrowser("what a world keeps of earlier games", () => {
  test("follows their amendments, and is never overwritten when it cannot be read", async () => {
    const party = await openParty();
    const about = { gameId: "", telling: "" };
    party.rehearse([GM], (game) => {
      game.begin().note(0, "A night nurse");
      Object.assign(about, { gameId: game.save.head.gameId, telling: game.telling(0).id });
      game.play({ type: "restart" });
    });
    const gm = await party.join(GM, { language: "en" });
    const told = notices(gm);
    const [opening, last] = [0, LAST_PLACE].map((place) => pageId(about.gameId, place));
    const page = (id: string) => `game.journal.get("${CHRONICLE_ID}").pages.get("${id}")`;
    const kept = (id: string) => pagesOf(party).find(({ _id }) => _id === id);
    const world = () => JSON.stringify(party.server.documents("JournalEntry"));
    /** As a command of the table would leave it. */
    const amend = (text: string) => {
      const amendment = JSON.stringify({ notes: { [about.telling]: text }, strikes: {} });
      const terms = { [party.table.claim]: { entries: { [KEYS.amendment(about.gameId)]: amendment } } };
      return update(gm, `game.journal.get("${TABLE_ID}")`, { flags: { [SYSTEM_ID]: { terms } } }).then(() =>
        gm.reload(),
      );
    };
    await expect.poll(() => [authorityOf(party), party.table.save.past.waiting]).toEqual([GM, []]);
    expect([ours(kept(last)).format, ours(kept(last)).archive]).toEqual([FORMAT, expect.stringContaining("nurse")]);

    await step("a struck note leaves the pages and the archive, and no late write brings it back", async () => {
      const late = [opening, last].map((id) => ({ id, text: kept(id)?.text, flags: kept(id)?.flags }));
      await amend("");
      await expect.poll(world).not.toContain("nurse");
      for (const { id, ...changes } of late) await update(gm, page(id), changes);
      await expect.poll(world).not.toContain("nurse");
    });

    const newer = JSON.stringify({ format: FORMAT + 1, games: ["later"] });
    const actor = digest("character", idOf(party, GM));
    const message = asText(
      await run(gm, `return (await ChatMessage.create({ flags: { "${SYSTEM_ID}": { bulletin: "{" } } })).id`),
    );
    await update(gm, page(last), { flags: { [SYSTEM_ID]: { archive: newer } } });
    await update(gm, `game.actors.get("${actor}")`, { flags: { [SYSTEM_ID]: { format: FORMAT + 1, self: 7 } } });
    await expect
      .poll(() => [...told].sort())
      .toEqual(
        [
          unreadable("damaged", word("en", "World.Messages")),
          ...[kept(last)?.name, stored(party, "Actor", actor)?.name].map((name) =>
            unreadable("newer", `“${asText(name)}”`),
          ),
        ].sort(),
      );

    await amend("A day nurse");
    await gm.page.click("[data-tab=settings]");
    await gm.page.click(`[data-key='${SYSTEM_ID}.selfCheck']`);
    const buttons = gm.page.locator("#rnvp-check-problems button");
    const [download] = await Promise.all([gm.page.waitForEvent("download"), buttons.first().click()]);
    expect(ours(JSON.parse(await readFile(await download.path(), "utf8"))[0]).archive).toBe(newer);
    expect([await buttons.count(), told.length]).toEqual([3, 3]);
    expect([
      ours(kept(last)).archive,
      ours(stored(party, "Actor", actor)).self,
      ours(stored(party, "ChatMessage", message)).bulletin,
    ]).toEqual([newer, 7, "{"]);
    expect(party.errors).toEqual([]);
  });

  test("is reported and offered for download when a game on the shelf, or a playset, cannot be read", async () => {
    const newer = JSON.stringify({ format: FORMAT + 1 });
    const entry = (name: string, flags: object) => ({ name, flags: { [SYSTEM_ID]: flags } });
    const lent = { _id: "playsetBaden0000", pages: [], ...entry("Baden", { playset: newer }) };
    const packs = { sets: { type: "JournalEntry", entries: { [`!journal!${lent._id}`]: lent } } };
    const party = await openParty({ modules: [await writeModule("spas", { packs })] });
    const gm = await party.join(GM, { language: "en" });
    const told = notices(gm);
    await gm.press("choose-playset");
    await expect.poll(() => told.splice(0)).toEqual([word("en", "Playset.SomeMissing")]);

    const past = eveningOf(new Rehearsal(someUsers(3), 1).begin().save);
    const { gameId } = past;
    const lastPage = { _id: pageId(gameId, LAST_PLACE), type: "text", ...entry("End", { archive: "{" }) };
    const shelved = [
      { _id: digest("shelf", "later"), ...entry("Later", { shelf: newer }) },
      {
        _id: digest("shelf", gameId),
        ...entry("Torn", { shelf: writeStored({ ...cardOf(past), amended: "" }) }),
        pages: [lastPage],
      },
    ];
    await run(
      gm,
      `const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({ type: "JournalEntry", name: "rnvp-past-games", label: "Past" });
      await JournalEntry.createDocuments(${JSON.stringify(shelved)}, { pack: pack.collection, keepId: true, keepEmbeddedIds: true });
      await JournalEntry.create(${JSON.stringify(entry("Macau", { playset: "{" }))});`,
    );
    await gm.reload();
    const known = [unreadable("newer", "“Later”"), unreadable("damaged", "“Macau”")];
    await expect.poll(() => [...told].sort()).toEqual(known.sort());
    await gm.press("open-games", `read-${gameId}`);
    await expect.poll(() => told.slice(known.length)).toEqual([unreadable("damaged", "“Torn”")]);

    const file = JSON.stringify(writeBrought("game", past));
    expect(await run(gm, `return game.system.api.importGame(${file})`)).toEqual({
      ok: false,
      reason: word("en", "World.Unreadable.damaged", { what: "“Torn”" }),
    });
    await gm.page.click("[data-tab=settings]");
    await gm.page.click(`[data-key='${SYSTEM_ID}.selfCheck']`);
    const rows = gm.page.locator("#rnvp-check-problems li");
    const button = rows.filter({ hasText: "Torn" }).locator("button");
    const [download] = await Promise.all([gm.page.waitForEvent("download"), button.click()]);
    expect(ours(JSON.parse(await readFile(await download.path(), "utf8"))[0].pages[0]).archive).toBe("{");

    await run(gm, `await (await game.packs.get("world.rnvp-past-games").getDocument("${shelved[1]._id}")).delete()`);
    expect(await run(gm, `return game.system.api.importGame(${file})`)).toEqual({ ok: true });
    expect(party.errors).toEqual([]);
  });
});
