import { expect, it } from "vitest";
import { rankOf, suitOf } from "../../src/engine/cards.ts";
import { inStep } from "../../tools/party/play.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { Script, gather, reader, shows, watchWords } from "./support/script.ts";

inBrowser("a host and a user created later", () => {
  it("find the table, their characters and their sheets, and may start as two", async () => {
    const party = await openParty();
    const gm = (await gather(party, 0))[0]!;
    await gm.page.evaluate(`User.create({ name: "Nadia" }).then(() => null)`);
    const actor = (name: string) => party.server.documents("Actor").find((one) => one.name === name);
    await expect.poll(() => actor("Nadia")).toMatchObject({ type: "character" });
    const arrived = await party.join("Nadia", { language: "fr" });
    await arrived.speak("en");
    const nadia = await reader(arrived);
    const script = new Script(party, [gm, nadia]);
    await watchWords(script.seats);

    const reopeners = [
      () => nadia.page.locator(".rnvp-launcher-open").click(),
      () => nadia.page.keyboard.press("Shift+T"),
    ];
    for (const reopen of reopeners) {
      await nadia.page.locator('#rnvp-table [data-action="close"]').click();
      await nadia.table.waitFor({ state: "detached" });
      await reopen();
      await nadia.at("lobby").waitFor();
    }

    await gm.page.evaluate("game.togglePause(true, { broadcast: true })");
    await nadia.page.waitForFunction("game.paused");
    await script.click(gm, "sit");
    await script.click(nadia, "sit");
    await nadia.at("lobby-decks-2").click({ force: true });
    await shows(nadia.page.locator("#notifications"), nadia.t("Refusal.notCroupier"));
    expect(script.game.options.decks).toBe(1);
    await gm.press("advance-lobby");
    await shows(gm.at("panel"), gm.t("Confirm.few.Text.other", { n: 2 }));
    expect(script.game.phase.name).toBe("lobby");
    await script.click(gm, "confirm", "advance-limits");

    await shows(nadia.at("maker"), nadia.t("Warning.Text"));
    await script.click(nadia, "draw");
    const first = script.game.seats[1]!.character;
    await script.click(nadia, "draw");
    const face = script.game.seats[1]!.character!;
    expect(face).not.toBe(first);

    const { _id: id } = actor("Nadia")!;
    const field = (name: string) => `sheet-${id}-${name}`;
    await nadia.press("sheet");
    const card = [nadia.t(`Profile.${suitOf(face)}`), nadia.t(`Problem.${rankOf(face)}`)];
    await shows(nadia.page.locator(".rnvp-sheet"), ...card);
    await script.write(nadia, field("name"), "Jeanne");
    await script.write(nadia, field("age"), "41");
    await script.write(nadia, field("look"), "A wet raincoat");
    await script.click(nadia, field("portrait-05"));
    await nadia.at(field("details")).fill("She sold the house.");
    await nadia.at(field("details")).blur();
    const system = { suit: suitOf(face), problem: rankOf(face), age: 41, look: "A wet raincoat" };
    await expect.poll(() => actor("Jeanne")).toMatchObject({ _id: id, system });
    await expect.poll(() => actor("Jeanne")).toMatchObject({ system: { notes: "She sold the house." } });
    expect(actor("Jeanne")!.img).toMatch(/05\.svg$/);

    await inStep(script.seats);
    await gm.press("seat-1");
    await shows(gm.at("panel"), "Jeanne", "A wet raincoat", gm.t("Story.Age", { n: 41 }));
    await gm.press("panel-sheet");
    await shows(gm.page.locator(".rnvp-sheet"), "Jeanne", gm.t(`Problem.${rankOf(face)}`));
    expect(await gm.at(field("details")).count()).toBe(0);
    expect(await gm.page.content()).not.toContain("sold the house");
    expect(party.errors).toEqual([]);
  });
});
