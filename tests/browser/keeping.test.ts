import { expect, test } from "vitest";
import { talkOf } from "../../src/engine/talk.ts";
import { GM } from "../../tools/party/party.ts";
import type { Player } from "../../tools/party/player.ts";
import { notices } from "./host.ts";
import { authorityOf, idOf, run } from "./support/accidents.ts";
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

    await gm.press("read-chronicle");
    const html = await download(gm, "download-html");
    expect(await textsIn(gm, html, "h1, .rnvp-written")).toEqual(["Le <b>dernier</b> train", ...WRITTEN.split("\n\n")]);
    expect(html.match(/data:font\/woff2;base64,d09GMg/g)).toHaveLength(3);
    expect(html).not.toMatch(/(src=|url\()"(?!data:)/);
    expect([...first.errors, ...second.errors]).toEqual([]);
  });
});
