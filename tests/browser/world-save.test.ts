import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import { FORMAT } from "../../src/table/save/format.ts";
import { BOUNDS } from "../../src/story/bounds.ts";
import { GM, type Party } from "../../tools/party/party.ts";
import { inStep, playUntil, sitDown } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import { asData } from "../../tools/stand-in/common/data.ts";
import {
  betting,
  deal,
  deleteFromSidebar,
  gameOf,
  headOf,
  idOf,
  isTold,
  journalText,
  lobby,
  reloadsAfter,
  run,
  shows,
} from "./support/accidents.ts";
import { inBrowser } from "./support/party.ts";
import { expectStacksAgree } from "./support/stacks.ts";
import { word } from "./support/words.ts";

const TABLE = `game.journal.get("${TABLE_ID}")`;
const stored = (party: Party) =>
  asData(party.server.documents("JournalEntry").find(({ _id }) => _id === TABLE_ID)?.flags)[SYSTEM_ID];
const overwrite = (owner: Player, table: object) =>
  owner.page.evaluate(`void ${TABLE}.update(${JSON.stringify({ flags: { [SYSTEM_ID]: table } })})`);

async function downloaded(player: Player) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("download-save")]);
  return JSON.parse(await readFile(await download.path(), "utf8"));
}

inBrowser("the save", () => {
  test("its journal is guarded, and comes back with the game if it is deleted all the same", async () => {
    const { party, gm, players } = await betting(1);
    const [ada] = players;
    await ada.write("note", "A night nurse");
    await deal(party, players, ["2S", "3S", "10D", "4S"]);
    const { claim, save } = party.table;
    await deleteFromSidebar(gm, "journal", TABLE_ID);
    await isTold(gm, word("en", "Notice.KeepTable"));
    expect(party.table.claim).toBe(claim);

    // As by a module that skips the hooks.
    await run(gm, `const { call } = Hooks; Hooks.call = () => true; await ${TABLE}.delete(); Hooks.call = call`);
    await expect.poll(() => stored(party) && party.table.claim !== claim).toBe(true);
    expect(party.table.save).toEqual(save);
    await expect.poll(() => ada.can("hit")).toBe(true);
    await ada.click("hit");
    expect(gameOf(party).seats[0].hand).toHaveLength(3);
    await expectStacksAgree(party);
    expect(party.errors).toEqual([]);
  });

  test("a damaged one is left as it is, can be downloaded, and is set aside by a GM", async () => {
    const { party, gm, players } = await lobby(1);
    const [ada] = players;
    await ada.click("sit");
    const { claim } = party.table;
    await reloadsAfter([gm, ada], () => overwrite(gm, { terms: { [claim]: { entries: { "g1-p0": "{ cut" } } } }));
    const damaged = stored(party);
    expect(JSON.stringify(damaged)).toContain("{ cut");
    await shows(ada, "#rnvp-no-table", word("en", "Fault.damaged.Text"));
    expect(await downloaded(ada)).toEqual(damaged);
    expect(await ada.at("start-afresh").count()).toBe(0);
    expect(stored(party)).toEqual(damaged);

    await shows(gm, "#rnvp-no-table", word("en", "Fault.Part", { part: "g1-p0" }));
    await gm.press("start-afresh");
    await expect.poll(() => ada.can("sit")).toBe(true);
    await ada.click("sit");
    const aside = party.server.documents("JournalEntry").find(({ name }) => name === word("en", "Document.Damaged"));
    expect(aside?.pages).toMatchObject([{ flags: { [SYSTEM_ID]: { archive: JSON.stringify(damaged) } } }]);
    expect(party.errors).toEqual([]);
  });

  test("a newer one is left as it is, even by a GM who arrives or an X-card", async () => {
    const { party, gm, players } = await lobby(1);
    const [ada] = players;
    await overwrite(gm, { terms: { [party.table.claim]: { format: FORMAT + 1 } } });
    await shows(ada, "#rnvp-no-table", word("en", "Fault.newer.Text"));
    const newer = stored(party);
    await gm.page.reload();
    await shows(gm, "#rnvp-no-table", word("en", "Fault.newer.Title"));
    await ada.page.click(".rnvp-launcher-xCard");
    await isTold(ada, word("en", "Refusal.noTable"));
    expect(await downloaded(gm)).toEqual(newer);
    expect(await gm.at("start-afresh").count()).toBe(0);
    expect(stored(party)).toEqual(newer);
    expect(party.errors).toEqual([]);
  });

  test("a game saved in format 1 is taken up mid-hand", async () => {
    const { party, gm, players } = await lobby(3);
    const everyone = [gm, ...players];
    let text = await readFile(new URL("../fixtures/save-format-1.json", import.meta.url), "utf8");
    const { claim, terms } = JSON.parse(text);
    const { users, rev } = JSON.parse(terms[claim].entries.head);
    for (const [seat, { name }] of everyone.entries()) text = text.replaceAll(users[seat], idOf(party, name));
    // With its claimant gone, the save is taken over as it is when a world is opened.
    await overwrite(gm, {
      ...JSON.parse(text),
      claimant: null,
      terms: { ...JSON.parse(text).terms, [party.table.claim]: null },
    });
    await Promise.all(everyone.map((player) => player.seeRevision(rev)));
    await shows(players[0], "#rnvp-status", word("en", "Status.Turn", { name: "Léonie" }));
    await expect.poll(() => party.table.save.past.waiting).toEqual([]);
    await gm.seeRevision(headOf(party).rev);
    await playUntil(everyone, "narration");
    await expectStacksAgree(party);
    for (const note of ["La montre de son père", "Infirmière de nuit"]) expect(journalText(party)).toContain(note);
    expect(party.table.save.story.people[0].owner.user).toBe(idOf(party, GM));
    expect(party.errors).toEqual([]);
  });

  test("text past a limit is refused with the limit named, and stays in its field", async () => {
    const { party, players } = await lobby(1);
    const [ada] = players;
    async function tooLong(id: string, limit: number, message: string) {
      const { rev } = headOf(party);
      await ada.at(id).fill("é".repeat(limit + 1));
      await ada.at(id).press(id.endsWith("details") ? "Tab" : "Enter");
      await isTold(ada, word("en", message, BOUNDS));
      expect([headOf(party).rev, await ada.at(id).inputValue()]).toEqual([rev, "é".repeat(limit + 1)]);
    }
    async function limited(id: string, limit: number, message: string) {
      await tooLong(id, limit, message);
      await ada.write(id, "é".repeat(limit));
    }
    await sitDown(players);
    await ada.click("draw");
    await limited("character-name", BOUNDS.name, "Refusal.nameTooLong");
    await limited("character-look", BOUNDS.look, "Refusal.lookTooLong");
    await ada.at("character-age").fill("17");
    await ada.at("character-age").press("Enter");
    await isTold(ada, word("en", "Refusal.badAge", BOUNDS));
    await ada.write("character-age", "18");
    for (const id of ["ready", "advance-cast"]) await ada.click(id);
    await inStep(players);
    await limited("note", BOUNDS.note, "Refusal.noteTooLong");
    await ada.press("open-limits");
    await limited("limit", BOUNDS.line, "Refusal.lineTooLong");
    for (const id of ["seat-0", "panel-sheet"]) await ada.press(id);
    await tooLong(`sheet-${party.table.save.story.people[0].actor}-details`, BOUNDS.details, "Notice.DetailsTooLong");
    expect(party.errors).toEqual([]);
  });
});
