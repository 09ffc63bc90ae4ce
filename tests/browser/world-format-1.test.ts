// The fixture is a whole stand-in world, played and saved by version 0.1.0. It must never be edited or made again.
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { faceOf } from "../../src/engine/cards.ts";
import { SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import { inStep, playUntil } from "../../tools/party/play.ts";
import { ALSO_V13, inBrowser, openParty } from "./support/party.ts";
import { chatOf, download, gather, hides, journalOf, shows, textsIn, watchWords } from "./support/script.ts";
import { expectStacksAgree } from "./support/stacks.ts";

const world = await readFile(new URL("../fixtures/world-format-1.json", import.meta.url), "utf8");
const saved = JSON.parse(world);

/** The games' ids and notes, read straight from the file, so that no migration vouches for itself. */
function savedGames(): { gameId: string; notes: string[] }[] {
  const finished = saved.JournalEntry.flatMap(({ pages }) => pages)
    .flatMap(({ flags }) => flags[SYSTEM_ID].archive || [])
    .map((archive) => JSON.parse(archive).evening);
  const { claim, terms } = saved.JournalEntry.find(({ _id }) => _id === TABLE_ID).flags[SYSTEM_ID];
  const entries: Record<string, string> = terms[claim].entries;
  const rounds = Object.keys(entries).flatMap((key) => (key.startsWith("g3-n") ? JSON.parse(entries[key]) : []));
  const current = { gameId: JSON.parse(entries.head).gameId, notes: Object.assign({}, ...rounds) };
  return [...finished, current].map(({ gameId, notes }) => ({ gameId, notes: Object.values(notes) }));
}

const LIMITS = ["Hospitals", "La violence envers les enfants", "Les araignées"];
const OWN_THEME = "Le pont du dirigeable";
const LIE = "Ma mère appelle tous les dimanches";

inBrowser("a world saved in format 1", () => {
  test("opens with every game, note, message and table, and plays on", ALSO_V13, async () => {
    const party = await openParty({ world });
    const seats = await gather(party, 2);
    const [victor, odile, leonie] = seats;
    await watchWords(seats);
    const games = savedGames();
    expect(games.map(({ notes }) => notes.length)).toEqual([14, 8, 7]);

    await expect.poll(() => chatOf(odile).count()).toBe(saved.ChatMessage.length);
    await expect.poll(() => chatOf(odile).locator(".rnvp-chat").count()).toBe(saved.ChatMessage.length - 3);
    const endings = [odile.t("Ending.called"), odile.t("Ending.game-over", { name: "Jeanne" })];
    await shows(chatOf(odile), "Good evening, everyone", "On reprend la semaine prochaine", OWN_THEME, ...endings);
    // One was ruled out before play, and the other was stopped by the X-card.
    await hides(odile.page.locator("body"), odile.t("Theme.7D.Label"), odile.t("Theme.3C.Label"));
    const storedLog = () => party.server.documents("ChatMessage").map(({ content }) => content);
    await expect.poll(() => JSON.stringify(storedLog())).not.toContain(OWN_THEME);

    await odile.press("open-chronicle");
    await shows(odile.at("panel"), "Victor", "Odile", "Léonie", OWN_THEME, ...games[2].notes, ...LIMITS);
    await odile.press(`game-${games[1].gameId}`);
    await shows(odile.at("panel"), "Théo", "Jeanne", "Samir", endings[1], ...games[1].notes);
    await odile.press(`game-${games[0].gameId}`);
    await shows(odile.at("panel"), "Colette", "A worn velvet jacket", "Inès", endings[0], ...games[0].notes);
    expect(await textsIn(odile, await download(odile, "download-html"), "s, del")).toContain(LIE);
    await odile.press("close-panel");

    const stack = (seat: number) => party.table.save.head.game.seats[seat].hand.map(faceOf);
    expect([await odile.phase(), stack(1)]).toEqual(["playing", ["2S", "3H", "4H"]]);
    await party.rig(victor, ["9D", "10C", "2D"]);
    await odile.click("hit");
    expect(stack(1)).toEqual(["2S", "3H", "4H", "9D"]);
    await playUntil(seats, "narration");
    await victor.click("pick-0");
    await victor.write("note", "Une semaine plus tard");
    await playUntil(seats, "betting");
    await inStep(seats);
    await expectStacksAgree(party);
    // The Bank has 18, against 19, 18 and 17.
    expect(party.table.save.head.game.seats.map(({ chips, debts }) => `${chips}/${debts}`)).toEqual([
      "6/0",
      "5/1",
      "3/0",
    ]);
    for (const note of ["Une semaine plus tard", ...games.flatMap(({ notes }) => notes)])
      await expect.poll(() => journalOf(party)).toContain(note);

    await leonie.press("seat-2", "panel-sheet");
    const { _id: id, system } = saved.Actor.find(({ name }) => name === "Léonie");
    expect(await leonie.at(`sheet-${id}-details`).inputValue()).toBe(system.notes);
    const kept = {
      Actor: ({ _id, name, img, system }) => ({ _id, name, img, system }),
      RollTable: ({ _id, name, results }) => ({ _id, name, results }),
      Setting: ({ key, value }) => ({ key, value }),
      ChatMessage: ({ _id }) => ({ _id }),
    };
    for (const [kind, essence] of Object.entries(kept)) {
      const stored = party.server.documents(kind as keyof typeof kept);
      expect(stored.slice(0, saved[kind].length)).toMatchObject(saved[kind].map(essence));
    }
    expect(party.errors).toEqual([]);
  });
});
