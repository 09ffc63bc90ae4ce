import { expect, test } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { playUntil } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import { keptOffline, seatGuests } from "../../tools/party/web.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { choose, goOn, goTo, openSite } from "./support/site.ts";
import { download, downloadWhole } from "./support/script.ts";

const NAMES = ["Ana", "Ben", "Cléo", "Dan"];

async function exportGame(player: Player) {
  await player.press("open-chronicle");
  const file = await download(player, "download-json");
  await player.press("close-panel");
  return file;
}

async function importGame(player: Player, file: string) {
  await player.press("open-games");
  await player.change(() => choose(player, "import-game", "game.json", file));
  while (await player.can("close-panel")) await player.press("close-panel");
}

inBrowser("an evening on the web edition", () => {
  test("is played by four on a tablet, offline, with a reload in each phase and a round in Foundry", async () => {
    const { site, screen } = await openSite();
    const elsewhere: string[] = [];
    screen.page.on(
      "request",
      (request) =>
        void (
          /^(data|blob):/.test(request.url()) ||
          request.url().startsWith(site.url) ||
          elsewhere.push(request.url())
        ),
    );
    await keptOffline(screen);
    await site.close();

    const reloaded = new Set<string>();
    async function playTo(goal: string) {
      for (;;) {
        const [phase, revision] = [(await screen.phase())!, await screen.revision()];
        if (!reloaded.has(phase)) {
          reloaded.add(phase);
          await screen.reload();
          expect([await screen.phase(), await screen.revision()]).toEqual([phase, revision]);
        }
        if (phase === goal) return;
        await goOn(screen);
      }
    }
    async function note(player: Player, text: string) {
      while ((await player.at("asked").count()) === 0) await goOn(player);
      await player.write("note", text);
    }

    await seatGuests(screen, NAMES);
    await screen.press("choose-playset");
    await screen.click("playset-pick-deauville");
    await playTo("narration");
    await note(screen, "Told on the tablet");
    await playTo("betting");

    const party = await openParty();
    const gm = await party.join(GM);
    await gm.at("bar").waitFor();
    await importGame(gm, await exportGame(screen));
    await goTo(gm, "narration");
    await note(gm, "Told in Foundry");
    await playUntil([gm], "betting");
    await importGame(screen, await exportGame(gm));

    await screen.press("open-croupier");
    await screen.click("last-round");
    await screen.press("close-panel");
    await playTo("closing");
    expect([...reloaded]).toEqual(
      expect.arrayContaining([
        "lobby",
        "limits",
        "cast",
        "intro",
        "betting",
        "playing",
        "narration",
        "epilogue",
        "closing",
      ]),
    );
    expect(JSON.parse(await download(screen, "web-keep-file")).rounds).toHaveLength(3);
    await screen.press("read-chronicle");
    const [text, page] = [await downloadWhole(screen, "md"), await downloadWhole(screen, "html")];
    for (const words of [...NAMES, "Told on the tablet", "Told in Foundry", "Round 3", "Epilogues"])
      expect([text.includes(words), page.includes(words)], words).toEqual([true, true]);
    expect(page).toMatch(/data:font\/woff2;base64,\w{100}.*data:image\/svg/s);
    expect([...screen.errors, ...party.errors, ...elsewhere]).toEqual([]);
  });
});
