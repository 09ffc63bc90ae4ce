import { expect, test } from "vitest";
import { FACES, RANKS } from "../../src/engine/cards.ts";
import { beginGame, makeCharacter, playUntil, sitDown } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import {
  chatKinds,
  deal,
  deleteFromSidebar,
  headOf,
  inPanel,
  journalText,
  lobby,
  shows,
  textOf,
} from "./support/accidents.ts";
import { ALSO_V13, inBrowser, openParty } from "./support/party.ts";
import { word } from "./support/words.ts";

/** Types in the open roll table's sheet, by the labels of its fields, and closes it. */
async function edit({ page }: Player, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) {
    const field = page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.blur();
  }
  await page.locator(".application:has([data-result-id]) [data-action=close]").click();
}

inBrowser("a group's own tables", () => {
  test("a round is played on edited themes, and the chronicle keeps their words", ALSO_V13, async () => {
    const party = await openParty();
    const [gm, ada] = await party.gather(1);
    const entry = (face: string) => `${FACES.findIndex((other) => other === face) + 1}: name`;
    const own = "Le <b>pont</b> du {dirigeable}";
    await gm.press("own-tables", "import-themes");
    await edit(gm, { [entry("10D")]: own, [entry("3C")]: "" });
    const standard = word("en", "Theme.3C.Label");
    await shows(gm, ".rnvp-missing", word("fr", "Theme.3C.Label"));

    await beginGame([ada]);
    await shows(ada, "#chat", standard);
    expect(chatKinds(party)).toEqual(["missing"]);
    await deal(party, [ada], ["10S", "9S", "10D", "3C", "5S"]);
    await ada.click("stand");
    // What was left as it came follows the reader's language, not the GM's.
    expect(await textOf(ada, ".rnvp-theme em")).toBe([own, standard, word("en", "Theme.5S.Label")].join("\n"));
    await ada.click("pick-0");
    await shows(ada, "#rnvp-prompt", own);
    await playUntil([ada], "betting");
    await shows(ada, "#chat", own);

    const id = await gm.at("table-themes").inputValue();
    await gm.page.click('#sidebar-tabs [data-tab="tables"]');
    await gm.page.click(`#tables [data-entry-id="${id}"] .entry-name`);
    await edit(gm, { [entry("10D")]: "Changé depuis" });
    await ada.press("open-chronicle");
    await shows(ada, "#rnvp-panel", own);
    await deleteFromSidebar(gm, "tables", id);
    await shows(gm, ".rnvp-missing", word("fr", "Tables.Gone.themes"));
    // A list only tells of a change, so the standard table must not already look chosen.
    expect(await gm.at("table-themes").inputValue()).not.toBe("");
    await gm.at("table-themes").selectOption("");
    await gm.page.locator(".rnvp-missing").waitFor({ state: "detached" });

    const { gameId } = headOf(party);
    await inPanel(ada, "open-croupier", "restart", "confirm");
    await expect.poll(() => party.table.save.finished).toEqual([]);
    await ada.reload();
    for (const control of ["open-chronicle", `game-${gameId}`]) await ada.press(control);
    await shows(ada, "#rnvp-panel", own);
    await shows(ada, "#chat", own);
    expect(journalText(party)).toContain("dirigeable");
    expect(party.errors).toEqual([]);
  });

  test("edited problems and debts change the words and not the rules, even once the GM has gone", async () => {
    const { party, gm, players } = await lobby(1);
    const [ada] = players;
    await gm.press("own-tables", "import-problems");
    await edit(gm, Object.fromEntries(RANKS.map((rank, index) => [`${index + 1}: name`, `Curse ${rank}`])));
    await gm.press("import-debts");
    await edit(gm, {
      "2: name": "The fog",
      "2: description": "<p>It calls you</p><p>out &amp; away.</p>",
      "3: name": "",
    });
    await shows(gm, ".rnvp-missing", word("en", "Tables.Missing", { n: 3, entry: word("en", "Debt.3.Title") }));
    await gm.page.close();

    await sitDown(players);
    await makeCharacter(ada, "Colette", 1);
    await shows(ada, "#rnvp-maker", `Curse ${headOf(party).game.seats[0].character?.slice(0, -1)}`);
    await ada.click("advance-cast");
    await playUntil(players, "betting");
    await party.rig(ada, [], [6, 2]);
    for (let loan = 0; loan < 2; loan++) await ada.click("borrow");
    for (const place of ["#rnvp-prompt", "#chat"])
      for (const text of ["The fog", "It calls you out & away."]) await shows(ada, place, text);
    expect(headOf(party).game.seats[0].wandering).toBe(true);
    expect(party.errors).toEqual([]);
  });
});
