import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { blankPlayset } from "../../src/story/playset.ts";
import { writeStored } from "../../src/table/save/format.ts";
import { GM, type Party } from "../../tools/party/party.ts";
import { playUntil } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import { writeModule } from "../stand-in/module.ts";
import { notices } from "./host.ts";
import { deal, inPanel, isTold, run, shows } from "./support/accidents.ts";
import { ALSO_V13, inBrowser, openParty } from "./support/party.ts";
import { word } from "./support/words.ts";

const TITLE = "Macao <b>1962</b>";

const stored = (party: Party) => party.server.documents("JournalEntry").filter(({ name }) => name === TITLE);
const onShelf = ({ page }: Player, title: string, action: string) =>
  page.locator(".rnvp-shelf > li", { hasText: title }).locator(`[id^="rnvp-playset-${action}-"]`);

async function fill(player: Player, fields: Record<string, string>) {
  for (const [id, text] of Object.entries(fields)) await player.at(`playset-${id}`).fill(text);
}

async function bring(player: Player, text: string) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("playset-import")]);
  await chooser.setFiles({ name: "macao.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

inBrowser("playsets", () => {
  test("one is made on screen, downloaded, imported in a second world and played", ALSO_V13, async () => {
    const first = await openParty();
    const author = await first.join(GM, { language: "fr" });
    await author.press("choose-playset");
    await author.press("playset-new");
    await fill(author, {
      title: TITLE,
      playlist: "Jazz",
      "limits-veil": "Opium",
      accent: "#aaddff",
      facts: "Il pleut.",
    });
    // The last field has not been left, so only its draft holds it.
    await author.reload();
    await author.press("choose-playset");
    await onShelf(author, TITLE, "edit").click();
    expect(await author.at("playset-facts").inputValue()).toBe("Il pleut.");
    await author.press("playset-page-themes");
    await fill(author, { paste: "Carte;Thème\r\n\r\n10 de carreau;Le dernier ferry;Qui l’a pris ?\r\n" });
    await shows(author, "#rnvp-paste-result", word("fr", "Paste.Count.added.one", { n: 1 }));
    await author.at("paste-column-2").selectOption("dark");
    await shows(author, "#rnvp-paste-cards", word("fr", "Pack.Column.Dark"));
    await author.press("playset-lay-out");
    await author.at("confirm").waitFor();
    expect(JSON.stringify(stored(first))).not.toContain("ferry");
    await author.press("confirm");
    await isTold(author, word("fr", "Paste.Done.one", { n: 1 }));

    const [sheet] = await Promise.all([author.page.waitForEvent("download"), author.press("playset-download-themes")]);
    const csv = await readFile(await sheet.path(), "utf8");
    expect(csv).toContain("Dix de Carreau;Le dernier ferry;;Qui l’a pris ?\r\n");
    await author.page.evaluate(`{
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([${JSON.stringify(csv.replace("As de Pique;", "As de Pique;Le port"))}], "macao.csv"));
      document.querySelector("#rnvp-playset-paste").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }`);
    await shows(author, "#rnvp-paste-cards", "Le port");
    const [chooser] = await Promise.all([author.page.waitForEvent("filechooser"), author.press("playset-open-themes")]);
    await chooser.setFiles({ name: "macao.csv", mimeType: "text/csv", buffer: Buffer.from(csv, "latin1") });
    await isTold(author, word("fr", "Paste.notText"));
    await author.press("playset-page-cast", "playset-add-character");
    await fill(author, { "characters-0-name": "Inês", "characters-0-details": "Elle a vendu le bateau." });
    await author.at("playset-characters-0-card").selectOption("QH");
    await author.page.keyboard.press("Escape");
    await author.press("choose-playset");
    const [download] = await Promise.all([
      author.page.waitForEvent("download"),
      onShelf(author, TITLE, "download").click(),
    ]);
    const file = await readFile(await download.path(), "utf8");
    expect(first.errors).toEqual([]);
    await author.page.close();

    const flags = { "rien-ne-va-plus": { playset: writeStored({ ...blankPlayset("baden"), title: "Baden-Baden" }) } };
    const entry = { _id: "playsetBaden0000", name: "Baden-Baden", pages: [], flags };
    const module = await writeModule("spas", {
      packs: { sets: { type: "JournalEntry", entries: { [`!journal!${entry._id}`]: entry } } },
    });
    const party = await openParty({ modules: [module] });
    const gm = await party.join(GM, { language: "en" });
    await run(gm, 'Playlist.create({ name: "Jazz", sounds: [{ name: "A" }] })');
    await gm.press("choose-playset");
    for (const title of ["Baden-Baden", "Las Vegas"]) await onShelf(gm, title, "copy").waitFor();
    await bring(gm, file.slice(0, -9));
    await isTold(gm, word("en", "File.cutOff"));
    await bring(gm, file.replace('"backdrop": ""', '"backdrop": "//outside.invalid/a.png"'));
    await isTold(gm, word("en", "Playset.PicturesLeft"));
    await bring(gm, `\uFEFF${file}`);
    await isTold(gm, word("en", "Playset.Already"));
    expect(stored(party)).toHaveLength(1);
    await gm.change(() => onShelf(gm, TITLE, "pick").click());
    await shows(gm, "#rnvp-preview", TITLE);
    await shows(gm, "#rnvp-preview", "Il pleut.");
    expect(await gm.table.getAttribute("style")).toBe("--rnvp-accent: #aaddff");
    await expect.poll(() => JSON.stringify(party.server.documents("Playlist"))).toContain('"playing":true');

    await gm.click("sit");
    await gm.press("advance-lobby");
    await gm.click("confirm");
    await gm.click("suggested-0");
    expect(party.table.save.limits).toEqual([{ kind: "veil", text: "Opium" }]);
    await gm.click("advance-limits");
    const told = notices(gm);
    await gm.click("draw");
    await gm.write("character-name", "Bob");
    await gm.press("open-casting");
    await gm.press("ready-made-0");
    await gm.click("confirm");
    await expect.poll(() => JSON.stringify(party.server.documents("Actor"))).toContain("Elle a vendu le bateau.");
    await gm.click("ready");
    await gm.click("advance-cast");
    await playUntil([gm], "betting");
    await deal(party, [gm], ["10S", "9S", "10D", "8C"]);
    await gm.click("stand");
    await shows(gm, ".rnvp-table", "Le dernier ferry");
    expect(party.table.save.story.people[0].name).toBe("Inês");
    expect(told).not.toContain(word("en", "World.CardKept"));
    expect(party.errors).toEqual([]);
  });

  test("the table stops the playlist that it started, and no other", async () => {
    const party = await openParty();
    const gm = await party.join(GM, { language: "en" });
    const playing = () => party.server.documents("Playlist").flatMap(({ name, playing }) => (playing ? [name] : []));
    const byHand = (name: string, does: string) => run(gm, `game.playlists.getName("${name}").${does}()`);
    await gm.at("lobby").waitFor();
    for (const name of ["Jazz", "Waltz", "Rain"]) {
      const playset = writeStored({ ...blankPlayset(name), title: name, playlist: name });
      await run(gm, `Playlist.create({ name: "${name}", sounds: [{ name: "A" }] })`);
      await run(gm, `JournalEntry.create(${JSON.stringify({ name, flags: { "rien-ne-va-plus": { playset } } })})`);
    }
    const pick = async (title: string) => {
      await gm.press("choose-playset");
      await gm.change(() => onShelf(gm, title, "pick").click());
      await expect.poll(() => gm.page.evaluate('game.settings.get("rien-ne-va-plus", "music")')).toContain(title);
    };
    await byHand("Rain", "playAll");
    await pick("Jazz");
    await expect.poll(playing).toEqual(["Jazz", "Rain"]);

    await gm.click("sit");
    await gm.press("advance-lobby");
    await gm.click("confirm");
    await gm.reload();
    await inPanel(gm, "open-croupier", "restart", "confirm");
    await pick("Rain");
    await expect.poll(playing).toEqual(["Rain"]);
    await pick("Waltz");
    await expect.poll(playing).toEqual(["Waltz", "Rain"]);

    await byHand("Waltz", "stopAll");
    await byHand("Waltz", "playAll");
    await pick("Jazz");
    await expect.poll(playing).toEqual(["Jazz", "Waltz", "Rain"]);
    expect(party.errors).toEqual([]);
  });
});
