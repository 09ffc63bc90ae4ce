import { expect, it } from "vitest";
import { GM, playerNames } from "../../tools/party/party.ts";
import { inBrowser, openParty } from "./support/party.ts";

const DOCUMENTS = ["Actor", "Cards", "ChatMessage", "JournalEntry", "User"] as const;

inBrowser("a practice game", () => {
  it("plays a whole evening beside a real one, which it never touches and whose X-card stops it", async () => {
    const party = await openParty();
    const [name = ""] = playerNames(1);
    party.rehearse([GM, name], (game) => game.begin());
    const host = await party.join(GM, { language: "fr" });
    const learner = await party.join(name, { language: "en" });
    const { page } = learner;
    const line = learner.at("practice-line");

    await learner.press("practice-open");
    await expect.poll(() => learner.at("trouble").textContent()).toContain("The real table is waiting for you.");
    await host.click("x-card");
    await learner.at("stop").waitFor();
    expect(await line.count()).toBe(0);
    await host.click("resume");
    await line.waitFor();
    await learner.reload();
    await line.waitFor();

    const world = () => JSON.stringify(DOCUMENTS.map((kind) => party.server.documents(kind)));
    const before = world();
    await page.evaluate(`{
      window.leaks = [];
      const emit = game.socket.emit.bind(game.socket);
      // Whatever it shows, a tab tells the others where the real table stands.
      game.socket.emit = (name, message, ...rest) => ("stage" in message || leaks.push(message), emit(name, message, ...rest));
      const callAll = Hooks.callAll.bind(Hooks);
      Hooks.callAll = (name, ...rest) => (name.startsWith("rnvp.") && leaks.push(name), callAll(name, ...rest));
    }`);

    const lines: string[] = [];
    let told = "";
    while ((await learner.phase()) !== "closing") {
      lines.push((await line.textContent()) ?? "");
      told += await learner.at("felt").textContent();
      if (lines.at(-1)?.includes("Try the X-card")) {
        await learner.click("x-card");
        await learner.at("stop").waitFor();
        await learner.click("resume");
        continue;
      }
      if (lines.at(-1)?.includes("aloud, in writing")) {
        await learner.press("write");
        await learner.at("writing").fill("A kite, once.");
        await learner.click("post-and-finish");
        continue;
      }
      const ids = ["practice-next", "bet", "stand", "chance", "spoken"];
      const usable = await Promise.all(ids.map((id) => learner.can(id)));
      await learner.click(ids[usable.indexOf(true)] ?? "practice-next");
    }
    for (const lesson of ["You won", "You lost", "A tie", "a debt scene", "was a lie", "Try the X-card", "an epilogue"])
      expect(lines.join("\n")).toContain(lesson);
    for (const piece of ["tomatoes on the roof", "too much soup", "an accordion", "night porter"])
      expect(told).toContain(piece);

    await learner.press("read-chronicle");
    expect(await learner.at("panel").textContent()).toContain("A kite, once.");
    expect(await page.evaluate("game.system.api.table().phase")).toBe("betting");
    await learner.press("practice-leave");
    await expect.poll(() => learner.phase()).toBe("betting");
    expect(await page.evaluate("leaks")).toEqual([]);
    expect(world()).toBe(before);
    expect(party.errors).toEqual([]);
  });
});
