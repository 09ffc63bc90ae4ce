// This test knows only `/join` and the screen, so whoever owns a licensed server can run it there:
//   RNVP_FOUNDRY_URL       the address of a throwaway world of this system, with nobody else in it
//   RNVP_FOUNDRY_USERS     two to seven of its users, separated by commas, a GM first
//   RNVP_FOUNDRY_PASSWORD  their password, if they have one
// Without an address, it starts the stand-in.
import { expect, it, onTestFinished } from "vitest";
import { launchBrowser } from "../../tools/browser.ts";
import { NAMES, beginGame, inStep, playUntil } from "../../tools/party/play.ts";
import { join } from "../../tools/party/player.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { type Reader, chatOf, download, reader, shows, watchWords } from "./support/script.ts";

const { RNVP_FOUNDRY_URL: address, RNVP_FOUNDRY_USERS: users, RNVP_FOUNDRY_PASSWORD: password } = process.env;

async function venue() {
  if (!address) {
    const { browser, server } = await openParty();
    return { browser, url: server.url, names: ["Gamemaster", "Player 1", "Player 2"] };
  }
  const names = (users ?? "").split(",").flatMap((name) => name.trim() || []);
  if (names.length < 2) throw new Error("RNVP_FOUNDRY_USERS must name a GM and at least one player.");
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return { browser, url: address.replace(/(\/(join|game))?\/?$/, ""), names };
}

inBrowser("an evening on any server", () => {
  it("goes from the lobby to the closing questions, with whatever cards come", async () => {
    const { browser, url, names } = await venue();
    const players: Reader[] = [];
    for (const [index, name] of names.entries()) {
      const player = await join(browser, url, name, { password });
      await player.at("bar").waitFor();
      expect(await player.phase(), "The world must be a new one, or be back in its lobby.").toBe("lobby");
      await player.speak(index % 2 ? "fr" : "en");
      players.push(await reader(player));
    }
    await watchWords(players);
    const [gm, croupier] = [players[0]!, players[1]!];
    // A first loan cannot end the game, and no hand at the blind can make a fortune in two rounds.
    const seats = [croupier, gm, ...players.slice(2)];
    await beginGame(seats);
    await gm.click("borrow");
    await playUntil(seats, "narration");
    await gm.write("note", "A night train to Ostend");
    await inStep(seats);

    await gm.click("x-card");
    for (const player of seats) await shows(player.at("stop"), player.t("Stop.x-card.Text"));
    await gm.reload();
    await watchWords([gm]);
    await croupier.click("resume");
    await playUntil(seats, "betting");

    await croupier.press("open-croupier");
    await croupier.click("last-round");
    await croupier.press("close-panel");
    await playUntil(seats, "closing");
    for (const player of seats) {
      const ending = player.t("Ending.called");
      await shows(chatOf(player), ending, player.t("Chat.Loan.one", { name: NAMES[1]!, n: 1 }));
      await player.press("read-chronicle");
      const chronicle = await download(player, "download-md");
      for (const text of [ending, player.t("Story.Round", { n: 2 }), "A night train to Ostend"])
        expect(chronicle).toContain(text);
    }

    // Everyone gets up, so that the same world will do for another run.
    await croupier.click("new-game");
    for (const player of seats) {
      await inStep(seats);
      await player.click("get-up");
    }
    expect(players.flatMap(({ errors }) => errors)).toEqual([]);
  });
});
