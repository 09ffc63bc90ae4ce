import { expect, test } from "vitest";
import type { Face } from "../../src/engine/cards.ts";
import { GM } from "../../tools/party/party.ts";
import { inStep, playUntil } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import { overflows, violations } from "./support/layout.ts";
import { inBrowser, openParty } from "./support/party.ts";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const TEXT =
  "\nI sold my mother's <b>piano</b> in March, and told her that it was being tuned.\n\n  She asks about it every Sunday.";
/** Every seat wins against a king and a seven. */
const cardsFor = (seats: number): Face[] => [
  ...(["10S", "9S", "10H", "9H", "10D", "9D", "10C", "9C"] as const).slice(0, 2 * seats),
  "KC",
  "7C",
];

const stage = (player: Player) => player.at("stage").innerText();
const status = (player: Player) => player.at("status").innerText();

async function type(player: Player, opener: string, text: string) {
  await player.press(opener);
  await player.at("writing").fill(text);
}

inBrowser("an evening", () => {
  test("in writing", async () => {
    const party = await openParty({ painted: true });
    party.rehearse([GM, "Player 1"], (game) => game.sit().until("intro").rig(cardsFor(2)));
    const colette = await party.join(GM, { language: "en" });
    const marcel = await party.join("Player 1", { language: "fr", ...PHONE });
    const both = [colette, marcel];
    for (const player of both) await player.at("bar").waitFor();
    for (const player of both) if (await player.can("close-panel")) await player.press("close-panel");
    await expect.poll(() => colette.page.title()).toContain("Your move");
    const calm = await marcel.page.title();

    // The others see that she writes, and not what. The draft outlives a reload and an X-card.
    await type(colette, "write", TEXT);
    await expect.poll(() => marcel.at("place-0").textContent()).toContain("écrit…");
    await colette.reload();
    await marcel.click("x-card");
    await colette.at("stop").waitFor();
    expect(await colette.table.innerHTML()).not.toContain("piano");
    await marcel.click("resume");
    expect(await colette.at("writing").inputValue()).toBe(TEXT);
    expect(JSON.stringify(party.table.save)).not.toContain("piano");

    await type(marcel, "write", "Un manteau trop grand.");
    await marcel.click("post");
    await inStep(both);
    expect(await colette.table.innerHTML()).not.toContain("manteau");
    await colette.at("post-and-finish").dblclick();
    await expect.poll(() => stage(colette)).toMatch(/manteau.*<b>piano<\/b>.*Sunday/s);
    expect(await colette.page.title()).toBe(calm);
    await expect.poll(() => marcel.page.title()).toContain("À vous de jouer");
    await type(marcel, "answer-0-0-intro-intro", "Je l'ai racheté.");
    await marcel.click("post");
    await expect.poll(() => stage(colette)).toContain("racheté");
    await marcel.click("spoken");
    await inStep(both);
    expect([await colette.phase(), await stage(colette)]).toEqual(["betting", expect.stringContaining("manteau")]);

    await colette.press("open-croupier");
    await colette.click("last-round");
    await colette.press("close-panel");
    await playUntil(both, "narration");
    await colette.click("pick-0");
    await type(colette, "write", "A first try.");
    await colette.click("swap");
    await colette.press("take-up");
    await expect.poll(() => colette.at("writing").inputValue()).toBe("A first try.");
    // The dock's button posts it too.
    await colette.click("spoken");
    await marcel.at("answer").waitFor();
    await expect.poll(() => party.table.save.head.game.phase).toMatchObject({ talk: { floor: 1 } });
    expect(await stage(marcel)).toContain("A first try.");

    await playUntil(both, "epilogue");
    while ((await colette.phase()) === "epilogue") {
      const teller = (await colette.can("spoken")) ? colette : marcel;
      await type(teller, "write", `The dawn of ${teller.name}.`);
      expect(await overflows(colette.page)).toEqual([]);
      if (teller === colette) expect(await violations(teller.page, "#rnvp-stage")).toEqual([]);
      await teller.click("post-and-finish");
      await teller.at("spoken").waitFor({ state: "detached" });
      await inStep(both);
    }
    await colette.press("read", "read-chronicle");
    await expect.poll(() => stage(colette)).toMatch(/piano.*racheté.*manteau.*A first try.*The dawn of/s);
    expect(party.errors).toEqual([]);
  });

  test("around one screen, which a phone joins", async () => {
    const party = await openParty();
    const room = await party.join(GM, { language: "fr" });
    await room.press("share-screen");
    for (const name of ["Ana", "Ben", "Cléo"]) await room.write("guest-name", name);
    await room.click("sit-too");
    await room.press("close-panel");
    for (const id of ["advance-lobby", "advance-limits"]) await room.click(id);
    for (const [person, name] of Object.entries({ Ana: "Colette", Ben: "Marcel", Cléo: "Inès", [GM]: "Théo" })) {
      expect(await status(room)).toContain(person);
      await room.click("draw");
      await room.write("character-name", name);
      await room.click("ready");
    }
    await room.click("advance-cast");
    await playUntil([room], "betting");
    await party.rig(room, cardsFor(4));

    await room.press("more");
    await room.at("bet").dblclick();
    await expect.poll(() => status(room)).toContain("Marcel");
    expect(await room.at("bet").innerText()).toMatch(/Miser 1\s+Marcel/);

    const phone = await party.join("Player 1", { language: "en", ...PHONE });
    await room.press("seat-2");
    await room.click(`hand-over-${party.users(["Player 1"])[0].id}`);
    await room.press("close-panel");
    expect(party.table.save.head.game.seats.map(({ bet }) => bet)).toEqual([2, 0, 0, 0]);
    if (await phone.can("close-panel")) await phone.press("close-panel");
    await phone.press("seat-2");
    await phone.at("panel-sheet").waitFor();
    await phone.press("close-panel");

    await room.press("open-croupier");
    await room.click("last-round");
    await room.press("close-panel");
    await playUntil([room, phone], "closing");
    const { story } = party.table.save;
    expect(story.people.map(({ name }) => name)).toEqual(["Colette", "Marcel", "Inès", "Théo"]);
    expect(story.rounds[0].tellings.map(({ status }) => status)).toEqual(Array(4).fill("told"));
    expect(story.people.map(({ owner }) => owner.kind)).toEqual(["guest", "guest", "account", "account"]);
    expect(party.errors).toEqual([]);
  });

  test("never lets a late second tap play for the next person", async () => {
    const party = await openParty({ hasty: false });
    party.rehearse([GM], (game) =>
      ["Ana", "Ben", "Cléo"].reduce((one, name) => one.play({ type: "seatGuest", name }), game).until("betting"),
    );
    const room = await party.join(GM, { language: "en" });
    await room.at("bar").waitFor();
    // As soon as the button is Ben's, what a pointer in the same place would meet.
    const met = await room.at("bet").evaluateHandle((bet) => ({
      button: new Promise((resolve) => {
        const { x, y, width, height } = bet.getBoundingClientRect();
        new MutationObserver(() => {
          if (!bet.textContent.includes("Ben")) return;
          queueMicrotask(() => {
            bet.dispatchEvent(new PointerEvent("pointermove", { bubbles: true }));
            resolve(bet.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
          });
        }).observe(bet, { subtree: true, characterData: true, childList: true });
      }),
    }));
    await room.click("bet");
    expect(await met.evaluate(({ button }) => button)).toBe(false);
    await room.page.keyboard.press("Enter");
    await room.click("x-card");
    expect(party.table.save.head.game.seats.map(({ bet }) => bet)).toEqual([1, 0, 0]);
  });
});
