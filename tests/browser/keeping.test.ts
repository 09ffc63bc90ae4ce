import { expect, test } from "vitest";
import { talkOf } from "../../src/engine/talk.ts";
import { SYSTEM_ID } from "../../src/foundry/ids.ts";
import { FORMAT } from "../../src/table/save/format.ts";
import { GM } from "../../tools/party/party.ts";
import type { Player } from "../../tools/party/player.ts";
import { putMessages } from "../../tools/party/rehearsed-world.ts";
import { notices, ours, stored } from "./host.ts";
import { authorityOf, idOf, pagesOf, run } from "./support/accidents.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { download, textsIn } from "./support/script.ts";
import { word } from "./support/words.ts";

const WRITTEN = "I came by the last train.\n\nNobody was waiting on the platform.";

async function importFile(gm: Player, text: string) {
  await gm.press("open-games");
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), gm.press("import-game")]);
  await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

inBrowser("a game that is kept", () => {
  test("is exported half played, finished in a second world, and downloaded as a chronicle", async () => {
    const first = await openParty();
    first.rehearse([GM, "Player 1"], (game) => {
      game.begin().until(({ round }) => round === 3);
      game.note(0, "A night nurse");
      game.play({ type: "write", gameId: game.save.head.gameId, telling: game.telling(1).id, text: WRITTEN }, 1);
    });
    const host = await first.join(GM, { language: "fr" });
    await host.press("open-chronicle");
    await host.write("game-title", "Le <b>dernier</b> train");
    const file = await download(host, "download-json");
    await host.page.close();

    const second = await openParty();
    second.rehearse([GM], (game) => game.begin(), 2);
    const player = await second.join("Player 1", { language: "fr" });
    await expect.poll(() => authorityOf(second)).toBe("Player 1");
    const gm = await second.join(GM, { language: "en" });
    const told = notices(gm);
    await importFile(gm, file.slice(0, -20));
    await expect.poll(() => told).toContain(word("en", "File.cutOff"));
    await importFile(gm, `\ufeff${file}`);
    await gm.at("confirm").waitFor();
    await gm.click("confirm");
    for (const [seat, name] of [GM, "Player 1"].entries()) {
      await gm.press(`seat-${seat}-for-${idOf(second, name)}`);
      await gm.click("give-seat");
    }
    expect(second.table.save.head).toMatchObject({ number: 2, game: { round: 3 } });
    const again = await run(gm, `return game.system.api.importGame(${JSON.stringify(file)})`);
    expect([again, ...second.table.save.story.people.map(({ owner }) => owner.kind)]).toEqual([
      { ok: true },
      "account",
      "account",
    ]);

    await player.at("whose-move").waitFor();
    expect(await player.at("panel").textContent()).toMatch(/C’est à vous[^]*A night nurse/);
    await player.press("back-to-table");
    await player.click("bet");
    await gm.press("open-croupier", "end");
    await gm.click("confirm");
    for (const speaker of [0, 1])
      await run(
        gm,
        `await game.system.api.act({ type: "spoken", seat: ${talkOf(second.table.save.head.game)?.floor ?? speaker} })`,
      );

    const html = await download(gm, "keep-html");
    expect(await textsIn(gm, html, "h1, .rnvp-written")).toEqual(["Le <b>dernier</b> train", ...WRITTEN.split("\n\n")]);
    expect(html.match(/data:font\/woff2;base64,d09GMg/g)).toHaveLength(3);
    expect(html).not.toMatch(/(src=|url\()"(?!data:)/);
    expect([...first.errors, ...second.errors]).toEqual([]);
  });

  test("moves to the world's compendia once it is old, where it can still be read, struck, deleted or played on", async () => {
    const party = await openParty();
    const about = { gameId: "", telling: "" };
    const { save } = party.rehearse([GM], (game) => {
      game.play({ type: "sit", actor: null, card: null, character: {} }).until("betting").note(0, "A night nurse");
      Object.assign(about, { gameId: game.save.head.gameId, telling: game.telling(0).id });
      game.until(({ round }) => round === 2);
      for (let more = 0; more < 4; more++) game.play({ type: "restart" }).until("betting");
      game.play({ type: "restart" });
    });
    const next = save.finished.find(({ number }) => number === 2)?.gameId;
    const unreadable = { bulletin: JSON.stringify({ format: FORMAT + 1, gameId: next }) };
    const later = { _id: "laterRelease0000", content: "", timestamp: 0, flags: { [SYSTEM_ID]: unreadable } };
    putMessages(party.server, idOf(party, GM), [later]);
    const gm = await party.join(GM, { language: "fr" });
    const packed = (name: string) =>
      run(gm, `return JSON.stringify(await game.packs.get("world.rnvp-past-${name}")?.getDocuments() ?? [])`);
    const world = () =>
      JSON.stringify([
        pagesOf(party),
        ...(["Actor", "ChatMessage"] as const).map((kind) =>
          party.server.documents(kind).filter(({ _id }) => _id !== later._id),
        ),
      ]);
    await expect.poll(() => packed("games"), { timeout: 20_000 }).toContain("nurse");
    await expect.poll(() => [about.gameId, next].some((id) => world().includes(`${id}`))).toBe(false);
    expect(await packed("characters")).toContain(about.gameId);
    expect(ours(stored(party, "ChatMessage", later._id))).toEqual(unreadable);

    await gm.reload();
    await gm.press("open-games", `rename-${about.gameId}`);
    await gm.write("game-title", "La première");
    await gm.press(`read-${about.gameId}`, `chronicle-strike-${about.telling}`);
    await gm.click("confirm");
    await expect.poll(() => packed("games")).not.toContain("nurse");
    expect(await packed("games")).toContain("La première");

    const lock = (locked: boolean) =>
      run(gm, `await game.packs.get("world.rnvp-past-games").configure({ locked: ${locked} })`);
    await lock(true);
    await gm.press("open-games", `delete-${about.gameId}`, "confirm");
    expect(await gm.at("shelf-trouble").textContent()).toBe(word("fr", "Shelf.locked"));
    await lock(false);
    await gm.press(`delete-${about.gameId}`);
    await gm.click("confirm");
    expect(await packed("games")).not.toContain(about.gameId);
    await expect.poll(() => gm.at("games").locator("li").count()).toBe(4);

    await run(
      gm,
      `for (const one of await game.packs.get("world.rnvp-past-characters").getDocuments()) await one.update({ system: { notes: "A secret" } })`,
    );
    await gm.click(`take-up-${next}`);
    await expect.poll(() => packed("games")).toBe("[]");
    expect(party.table.save.head).toMatchObject({ gameId: next, number: 2, guests: [] });
    expect(JSON.stringify(party.server.documents("Actor"))).toContain("A secret");
    expect(await run(gm, `return game.settings.get("${SYSTEM_ID}", "brought")`)).toBe("");
    expect(party.errors).toEqual([]);
  });
});
