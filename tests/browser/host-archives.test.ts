import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { CHRONICLE_ID, LAST_PLACE, SYSTEM_ID, TABLE_ID, pageId } from "../../src/foundry/ids.ts";
import { digest } from "../../src/story/digest.ts";
import { FORMAT } from "../../src/table/save/format.ts";
import { KEYS } from "../../src/table/save/keys.ts";
import { GM } from "../../tools/party/party.ts";
import { asText } from "../../tools/stand-in/common/data.ts";
import { notices, ours, step, stored, update } from "./host.ts";
import { authorityOf, idOf, pagesOf, run } from "./support/accidents.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { word } from "./support/words.ts";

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
    await expect.poll(() => [authorityOf(party), party.table.save.finished]).toEqual([GM, []]);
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
    const unreadable = (kind: string, what: string) =>
      `${word("en", `World.Unreadable.${kind}`, { what })} ${word("en", "World.Download")}`;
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
});
