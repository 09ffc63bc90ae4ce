import { expect, test } from "vitest";
import { SYSTEM_ID } from "../../src/foundry/ids.ts";
import { RULES_PAGES } from "../../tools/packs/ids.ts";
import { GM } from "../../tools/party/party.ts";
import { inStep, makeCharacter, playUntil } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import {
  authorityOf,
  betting,
  chatOf,
  deal,
  gameOf,
  hides,
  inPanel,
  openTab,
  rehearsed,
  run,
  shows,
  textOf,
} from "./support/accidents.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { toFullCast, toHand } from "./support/rehearsals.ts";
import { word } from "./support/words.ts";

/** From here on, the page's timers run only when the test says so. */
async function stopClock({ page }: Player) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

inBrowser("fitting in", () => {
  test("the Rules button opens the page for each phase, in each reader's language", async () => {
    const party = await openParty();
    const [french, ada] = await party.gather(1);
    async function opens(topic: string) {
      await inStep([french, ada]);
      const { journal, page } = RULES_PAGES[topic];
      const titles = await Promise.all(
        Object.entries({ fr: french, en: ada }).map(async ([lang, reader]) => {
          await reader.press("rules");
          const title = await reader.page.locator("#rnvp-panel-rules [aria-pressed=true]").innerText();
          const entry = `game.packs.get("${SYSTEM_ID}.rules-${lang}").getDocument("${journal}")`;
          expect(title).toBe(await run(reader, `return (await ${entry}).pages.get("${page}").name`));
          await reader.press("close-panel");
          return title;
        }),
      );
      expect(titles[0]).not.toBe(titles[1]);
    }
    await opens("overview");
    await ada.click("sit");
    await ada.press("advance-lobby");
    await ada.click("confirm");
    await opens("safety");
    await ada.click("advance-limits");
    await opens("character");
    await makeCharacter(ada, "Colette", 1);
    for (const id of ["advance-cast", "advance-intro"]) await ada.click(id);
    await opens("betting");
    await party.rig(ada, [], [1]);
    await ada.click("borrow");
    await opens("debts");
    await ada.click("scene");
    await deal(party, [ada], ["10S", "9S", "10D", "8D"]);
    await opens("hand");
    await ada.click("x-card");
    await opens("safety");
    for (const id of ["resume", "stand"]) await ada.click(id);
    await opens("narration");
    await inPanel(ada, "open-croupier", "end", "confirm");
    await opens("ending");
    expect(party.errors).toEqual([]);
  });

  test("hints last for a first round, a cue marks one's own turn, and both can be turned off", async () => {
    const { party, players } = await rehearsed(2, toFullCast);
    const [ada, bob] = players;
    // A page that has never been touched plays no sound.
    await bob.press("seat-1", "close-panel");
    await ada.click("advance-cast");
    await playUntil(players, "betting");
    const cues = (player: Player) => run(player, `return standIn.sounds.filter((s) => s.src.includes("turn")).length`);
    await shows(bob, "#rnvp-hint", word("en", "Hint.betting"));
    await bob.press("hide-hints");
    await bob.at("hint").waitFor({ state: "detached" });
    // Each has had the floor once, to introduce themselves.
    expect([await cues(ada), await cues(bob)]).toEqual([1, 1]);
    await deal(party, players, ["2S", "3S", "10H", "9H", "10D", "4S", "8D"]);
    await shows(ada, "#rnvp-hint", word("en", "Hint.playing"));
    await ada.click("hit");
    await inStep(players);
    expect([await cues(ada), await cues(bob)]).toEqual([2, 1]);

    await bob.reload();
    await openTab(bob, "settings");
    await bob.page.uncheck(`[name="${SYSTEM_ID}.sounds"]`);
    await ada.click("stand");
    await bob.click("stand");
    await shows(ada, "#rnvp-hint", word("en", "Hint.dark"));
    expect([await cues(bob), await bob.at("hint").count()]).toEqual([0, 0]);
    await playUntil(players, "betting");
    expect(await ada.at("hint").count()).toBe(0);
    expect(party.errors).toEqual([]);
  });

  test("with Dice So Nice a debt waits for its dice, but not for long, and only on that screen", async () => {
    const { party, gm, players } = await betting(1);
    const [ada] = players;
    const scene = word("en", "Debt.1.Title");
    const screen = async () => (await textOf(ada, "#rnvp-subject, #chat .rnvp-chat")).split(scene).length - 1;
    await run(ada, "game.dice3d = {}");
    await party.rig(ada, [], [1, 1]);
    await stopClock(ada);
    async function borrow(loans: number) {
      await ada.press("borrow");
      await shows(gm, "#rnvp-prompt", scene);
      for (const place of ["#rnvp-status", "#chat"]) await shows(ada, place, word("en", "Status.Dice"));
      expect(await screen()).toBe(loans - 1);
    }
    await borrow(1);
    await run(ada, `Hooks.callAll("diceSoNiceRollComplete", "anotherMessage00")`);
    expect(await screen()).toBe(0);
    await run(ada, `Hooks.callAll("diceSoNiceRollComplete", game.messages.contents.at(-1).id)`);
    for (const place of ["#rnvp-prompt", "#chat"]) await shows(ada, place, scene);

    await ada.click("scene");
    await borrow(2);
    await ada.page.clock.runFor(5000);
    await shows(ada, "#rnvp-prompt", scene);
    await hides(ada, "#chat", word("en", "Status.Dice"));
    expect(party.errors).toEqual([]);
  });

  test("a loan's roll speaks as the borrower and has their dice, whoever posts it", async () => {
    const { party, gm, players } = await betting(2);
    const [ada, bob] = players;
    async function borrow(borrower: Player, seat: number, dice: number[]) {
      await party.rig(borrower, [], dice);
      await borrower.click("borrow");
      await expect.poll(() => chatOf(party).findLast(({ kind }) => kind === "loan")).toMatchObject({ loan: { seat } });
      return run(
        ada,
        `const message = game.messages.contents.findLast(({ isRoll }) => isRoll);
        const about = { user: message.author };
        Hooks.callAll("diceSoNiceRollStart", message.id, about);
        const [{ formula, total }] = message.rolls;
        const actor = game.actors.get(message.speaker.actor)?.name;
        return { author: message.author.name, colours: about.user.name, alias: message.alias, actor, formula, total }`,
      );
    }
    const as = (seat: number) => party.table.save.story.people[seat]!.name;
    expect(await borrow(ada, 0, [5])).toEqual({
      ...{ author: ada.name, colours: ada.name, alias: as(0), actor: as(0) },
      ...{ formula: "1d6", total: 5 },
    });
    await gm.page.close();
    await expect.poll(() => authorityOf(party)).toMatch(/Player/);
    const [other, seat] = authorityOf(party) === ada.name ? [bob, 1] : [ada, 0];
    await party.tamper(ada, ({ game }) => void (game.seats[seat]!.debts = 7));
    expect(await borrow(other, seat, [2, 4, 4])).toEqual({
      ...{ author: authorityOf(party), colours: other.name, alias: as(seat), actor: as(seat) },
      ...{ formula: "3d6kh", total: 4 },
    });
    expect(party.errors).toEqual([]);
  });

  test("with motion on, the results wait for the Bank's cards in the window and the chat, or are skipped to", async () => {
    const party = await openParty();
    party.rehearse([GM, "Player 1"], toHand(["10S", "9S", "10H", "QH", "10D", "3D", "5D"]));
    const [gm, ada] = await party.gather(1, { language: "en", reducedMotion: "no-preference" });
    for (const player of [gm, ada]) await openTab(player, "chat");
    await gm.click("stand");
    await inStep([gm, ada]);
    for (const player of [gm, ada]) await stopClock(player);
    await ada.click("stand");
    const result = word("en", "Bank.Has", { total: 18 });
    async function seen({ page }: Player) {
      const visible = (selector: string) => page.locator(selector).filter({ visible: true }).count();
      return {
        cards: [await visible("#rnvp-themes .rnvp-theme"), await visible(".rnvp-chat-theme")],
        results: [await visible(".rnvp-score[data-tone=bright]"), await visible(".rnvp-chat-line[data-tone=bright]")],
        chips: await page.locator(".rnvp-mine .rnvp-chips > b").textContent(),
      };
    }
    for (const player of [gm, ada]) {
      await shows(player, "#chat", word("en", "Bank.Draws"));
      expect(await seen(player)).toEqual({ cards: [1, 1], results: [0, 0], chips: "3" });
    }
    expect(gameOf(party).phase.name).toBe("narration");
    // A log that does not stay at its end by itself, as the stand-in's does.
    const log = gm.page.locator(".chat-scroll");
    await log.evaluate((box) => {
      box.style.cssText = "display: block; flex: 0 0 100px";
      box.scrollTop = box.scrollHeight;
    });
    await gm.page.clock.runFor(700);
    await expect.poll(() => seen(gm)).toEqual({ cards: [2, 2], results: [0, 0], chips: "3" });
    await shows(gm, "#rnvp-line", word("en", "Line.bank", { total: 13 }));
    await gm.page.clock.runFor(600);
    await shows(gm, "#rnvp-line", word("en", "Line.bankDone", { score: result }));
    await gm.page.clock.runFor(2000);
    await ada.press("skip-reveal");
    for (const player of [gm, ada]) {
      await expect.poll(() => seen(player)).toEqual({ cards: [3, 3], results: [2, 2], chips: "5" });
      await shows(player, "#chat", result);
    }
    expect(await log.evaluate((box) => box.scrollHeight - box.clientHeight - box.scrollTop)).toBeLessThan(2);
    expect(party.errors).toEqual([]);
  });
});
