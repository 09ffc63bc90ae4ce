import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { CHRONICLE_ID, SYSTEM_ID } from "../../src/foundry/ids.ts";
import { GM } from "../../tools/party/party.ts";
import { ours } from "./host.ts";
import { inPanel } from "./support/accidents.ts";
import { inBrowser, openParty } from "./support/party.ts";

/** The world of format 1, whose GM went on editing the tables after its running game began. */
async function editedWorld() {
  const world = JSON.parse(await readFile(new URL("../fixtures/world-format-1.json", import.meta.url), "utf8"));
  const [themes, , debts] = world.RollTable.map(({ results }) => results.sort((a, b) => a.range[0] - b.range[0]));
  Object.assign(themes[0], { name: "Grief", range: [1, 2] });
  Object.assign(themes[2], { name: "" });
  Object.assign(themes[3], { name: "x".repeat(151) });
  debts[0].name = "The bar";
  debts[0].description = `<p>Ask @UUID[Actor.0000000000000000]{the barman} for [[/r 1d6]] coins, as in
    @UUID[JournalEntry.${CHRONICLE_ID}].</p><section class="secret" id="secret-1"><p>He is her father.</p></section>`;
  debts.push({ ...debts[3], _id: "duplicate0000000", name: "A fourth of mine" });
  Object.assign(debts[4], { name: "Off the die", range: [9, 9] });
  return JSON.stringify(world);
}

inBrowser("a world that took its words from roll tables", () => {
  test("gets one playset with those words, which its next game has already, with two GM tabs open", async () => {
    const party = await openParty({ world: await editedWorld() });
    const [gm] = await Promise.all([party.join(GM, { language: "en" }), party.join(GM, { language: "en" })]);
    const playsets = () => party.server.documents("JournalEntry").flatMap((entry) => ours(entry)?.playset ?? []);
    const played = () => party.table.save.story.playset;
    await expect.poll(playsets).toHaveLength(1);
    expect(Object.keys(played()!.themes)).toEqual(["5D"]);

    await inPanel(gm, "open-croupier", "restart", "confirm");
    await expect.poll(() => Object.keys(played()!.themes)).toEqual(["AS", "2S", "5D"]);
    expect(Object.keys(played()!.debts)).toEqual(["1", "3", "4"]);
    expect(played()).toMatchObject({
      themes: { AS: { label: "Grief" }, "2S": { label: "Grief" }, "5D": { label: "Le pont du dirigeable" } },
      problems: { A: "Une malédiction de famille" },
      debts: {
        1: { title: "The bar", text: expect.stringMatching(/^Ask the barman for 1d6 coins, as in Chroni\w+\.$/) },
        3: { title: "Le brouillard", text: "Il vous appelle par votre nom." },
        4: { title: "A fourth of mine" },
      },
    });

    // From then on it is a playset like any other.
    await expect.poll(() => gm.page.evaluate(`game.settings.get("${SYSTEM_ID}", "tablesChosen")`)).toBe(true);
    await gm.press("choose-playset");
    await gm.click("playset-none");
    await gm.reload();
    await gm.at("lobby").waitFor();
    expect([played(), playsets().length]).toEqual([null, 1]);
    expect(party.errors).toEqual([]);
  });
});
