// The fixture is a whole stand-in world, played and saved in format 2. It must never be edited or made again.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SYSTEM_ID } from "../../src/foundry/ids.ts";
import { pastGamesOf } from "../../tools/common/rehearsal.ts";
import { clickFirst, inStep, playUntil } from "../../tools/party/play.ts";
import { authorityOf, journalText, run } from "./support/accidents.ts";
import { ALSO_V13, inBrowser, openParty } from "./support/party.ts";
import { exportsOf } from "./support/script.ts";

const world = readFileSync("tests/fixtures/world-format-2.json", "utf8");

/** Each note as its last author left it. Two of these games are in a compendium. */
const NOTES = [
  ...[
    "The letter, sent at last",
    "Une valise à la consigne",
    "A night nurse",
    "Une alliance rachetée",
    "The last ferry",
  ],
  ...["The borrowed violin", "Un frère à Marseille", "Trois mois de loyer"],
];
/** Reworded or struck with no GM connected, and so still in the old archives. */
const GONE = ["The unsent letter", "Le phare de Ouistreham"];

inBrowser("a world saved in format 2", () => {
  test(
    "opens with its five games and its own tables, and plays a whole evening to a printed chronicle",
    ALSO_V13,
    async () => {
      const party = await openParty({ world });
      const players = await party.gather(2);
      const [gm] = players;
      await expect.poll(() => run(gm, `return game.settings.get("${SYSTEM_ID}", "compendiaCopied")`)).toBe(true);
      await expect.poll(() => [authorityOf(party), party.table.save.past.waiting]).toEqual(["Gamemaster", []]);
      const notes = () =>
        [...pastGamesOf(party.table.save), party.table.save.story].flatMap((one) => Object.values(one.notes));
      expect(pastGamesOf(party.table.save).map(({ number }) => number)).toEqual([1, 2, 3, 4, 5]);
      expect(notes().sort()).toEqual([...NOTES].sort());
      await expect.poll(() => [...NOTES, ...GONE].filter((note) => journalText(party).includes(note))).toEqual(NOTES);

      const shelved = await run(
        gm,
        `return (await game.packs.get("world.rnvp-past-characters").getDocuments()).map(({ name }) => name)`,
      );
      expect(party.server.documents("Actor").map(({ name }) => name)).toEqual(
        expect.arrayContaining(shelved as string[]),
      );
      expect(shelved).toHaveLength(4);
      expect(
        await run(
          players[1],
          `return game.packs.filter((pack) => pack.collection.startsWith("world.") && pack.visible).length`,
        ),
      ).toBe(0);

      await expect.poll(() => party.table.save.story.playset?.id).toBe("own-tables");
      const labels = Object.values(party.table.save.story.playset!.themes).map(({ label }) => label);
      expect(labels.filter((label) => !world.includes(String(label)))).toEqual([]);
      expect(labels.length).toBeGreaterThan(0);

      await gm.click("sit");
      while ((await gm.phase()) !== "intro") {
        await clickFirst(players, ["advance-lobby", "advance-limits", "ready", "advance-cast", "draw"]);
        await inStep(players);
      }
      await playUntil(players, "narration");
      await run(
        gm,
        `for (const move of [{ type: "croupier" }, { type: "lastRound", on: true }]) await game.system.api.act(move)`,
      );
      await playUntil(players, "closing");
      expect((await exportsOf(players[1])).html).toContain("Epilogues");
      await gm.click("new-game");
      await expect.poll(() => pastGamesOf(party.table.save).length).toBe(6);
      expect(notes().sort()).toEqual([...NOTES].sort());
      expect(party.errors).toEqual([]);
    },
  );
});
