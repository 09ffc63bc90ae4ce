import { marked } from "marked";
import { expect, it } from "vitest";
import { rankOf } from "../../src/engine/cards.ts";
import { CHRONICLE_ID } from "../../src/foundry/ids.ts";
import { inStep, makeCharacter } from "../../tools/party/play.ts";
import { inBrowser, openParty } from "./support/party.ts";
import {
  Script,
  chatOf,
  exportsOf,
  gatherSeated,
  hides,
  journalOf,
  shows,
  textsIn,
  watchWords,
  worldOf,
} from "./support/script.ts";
import { noted, strike } from "./support/tellings.ts";

const VEIL = "Hospitals";
const LIE = "My mother rings every Sunday";
const TRUTH = "She has not rung since the funeral";
const SETTING = "Ostend, February 1962";
const STRUCK = "What happened in the cellar";
const CALL = "The landlord, very polite";

/** In Markdown, an entry runs from a name in bold to the next one, or to a heading. */
const asItems = (md: string) =>
  md
    .split(/^(?=\*\*|#)/m)
    .map((block) => `<li>${marked.parse(block, { async: false })}</li>`)
    .join("");

inBrowser("the story", () => {
  it("keeps a lie, a tie and a veil in both exports and the journal, and nothing of a struck note", async () => {
    const party = await openParty();
    const seats = await gatherSeated(party, 2, (game) => game.begin({ decks: 2 }));
    const [colette, marcel, ines] = [seats[0]!, seats[1]!, seats[2]!];
    const script = new Script(party, seats);
    await watchWords(seats);
    await marcel.press("open-limits");
    await script.addLimit(marcel, "veil", VEIL);
    await marcel.press("close-panel");

    await script.borrow(ines, 1);
    await script.note(marcel, CALL);
    await script.click(ines, "scene");
    await script.deal({ hands: ["10S 9S", "10H 7H", "10C 6C"], bank: "2C 5D KS" });
    await script.click(colette, "pick-0");
    await script.click(ines, "pick-1");
    for (const player of seats) await shows(player.at("prompt"), player.t("Theme.2C.Bright1"));
    await shows(ines.at("yours"), ines.t("Theme.5D.Label"));

    // A note that is half typed stays on its speech, with its caret, while the floor moves on.
    await ines.at("note").pressSequentially("My  rings every Sunday");
    await ines.at("note").evaluate((field: HTMLInputElement) => field.setSelectionRange(3, 3));
    await script.click(colette, "spoken");
    await ines.page.keyboard.type("mother");
    await ines.change(() => ines.page.keyboard.press("Enter"));
    await ines.at("note").blur();
    await inStep(seats);
    expect(noted(party, LIE)).toBe("1-0-theme-2C-bright");

    await shows(marcel.at("prompt"), marcel.t("Talk.Tie"), marcel.t("Talk.FirstSetting"));
    expect(await colette.at("note").getAttribute("placeholder")).toBe(colette.t("Note.Invited"));
    expect(await ines.at("note").getAttribute("placeholder")).toBe(ines.t("Note.Placeholder"));
    await script.note(colette, SETTING);
    await script.click(marcel, "spoken");
    const problem = `Problem.${rankOf(script.game.seats[2]!.character!)}`;
    for (const player of seats) await shows(player.at("prompt"), player.t("Theme.5D.Label"), player.t(problem));
    await script.note(marcel, STRUCK);
    await script.close();
    await expect.poll(() => journalOf(party)).toContain(STRUCK);

    await script.click(ines, "x-card");
    await strike(party, marcel, STRUCK);
    await script.click(marcel, "resume");
    await expect.poll(() => JSON.stringify(worldOf(party))).not.toContain(STRUCK);
    await colette.press("open-croupier");
    await script.click(colette, "undo");
    await colette.press("close-panel");
    expect(script.game.phase.name).toBe("narration");
    for (const { page } of seats) expect(await page.content()).not.toContain(STRUCK);
    await script.close();

    await script.borrow(ines, 1);
    for (const player of seats)
      await shows(player.at("prompt"), player.t("Scene.Again", { n: 1 }), CALL, player.t("Scene.Worse"));
    await script.click(ines, "scene");
    await script.deal({ hands: ["9H 7S", "QH JH", "9C 8C"], bank: "2C 5D QS" });
    await shows(colette.at("pick-0"), colette.t("Talk.Told"));
    await hides(colette.at("pick-1"), colette.t("Talk.Told"));
    await hides(marcel.at("pick-0"), marcel.t("Talk.Told"));
    await script.click(colette, "pick-0");
    await script.click(marcel, "pick-2", "spoken");
    await shows(ines.at("prompt"), ines.t("Talk.Established"), SETTING);
    await script.click(ines, "spoken");
    for (const player of seats) {
      await shows(player.at("prompt"), "Colette", player.t("Story.Round", { n: 1 }), LIE, player.t("Talk.Truth"));
    }
    await script.click(marcel, "x-card");
    await ines.press("stop-earlier");
    await shows(ines.at(`strike-${noted(party, LIE)}`), "Colette", ines.t("Story.Round", { n: 1 }));
    await ines.press("close-panel");
    await script.click(ines, "resume");
    await script.note(ines, TRUTH);
    await script.click(colette, "spoken");
    await marcel.press("seat-0");
    await shows(marcel.at("panel").locator("s"), LIE);
    await shows(marcel.at("panel"), TRUTH);
    await marcel.press("close-panel");

    await colette.press("open-croupier");
    await script.click(colette, "last-round");
    await colette.press("close-panel");
    await shows(marcel.at("bar"), marcel.t("Bar.LastRound"));
    await script.close();
    await shows(marcel.at("baggage"), TRUTH);
    await script.speakAll();

    await expect.poll(() => journalOf(party)).toContain(colette.t("Ending.called"));
    const readings = [{ player: colette, html: journalOf(party) }];
    for (const player of [marcel, ines]) {
      const { html, md } = await exportsOf(player);
      readings.push({ player, html }, { player, html: asItems(md) });
    }
    for (const [index, { player, html }] of readings.entries()) {
      const { t } = player;
      // The journal marks a lie and gathers the threads. A download lets it stand until its confession.
      const inJournal = index === 0;
      const items = await textsIn(player, html, "li");
      const itemWith = (...texts: string[]) => items.filter((item) => texts.every((text) => item.includes(text)));
      expect(itemWith("Colette", t("Tone.bright"), LIE)).toHaveLength(1);
      expect(itemWith("Colette", t("Story.Lie", { n: 2 }), LIE)).toHaveLength(inJournal ? 1 : 0);
      expect(itemWith("Colette", t("Tone.dark"), t("Story.Corrects", { n: 1 }), TRUTH)).toHaveLength(inJournal ? 2 : 1);
      expect(itemWith("Marcel", SETTING)).toHaveLength(inJournal ? 2 : 1);
      expect(itemWith("Marcel", t("Topic.setting"), SETTING)).toHaveLength(1);
      expect(new Set(await textsIn(player, html, "s, del"))).toEqual(
        new Set(inJournal ? [t("Theme.2C.Label"), LIE] : [LIE]),
      );
      expect((await textsIn(player, html))[0]).toContain(t("Limits.Entry", { kind: t("Limits.veil"), text: VEIL }));
      expect(html).not.toContain(STRUCK);
      expect(html).not.toMatch(/RNVP\.|\{\w+\}|undefined/);
    }
    expect(JSON.stringify(worldOf(party))).not.toContain(STRUCK);
    expect(party.errors).toEqual([]);
  });

  it("leaves what people type as they typed it, everywhere", async () => {
    const party = await openParty();
    const seats = await gatherSeated(party, 1, (game) => game.sit().until(({ seats }) => seats[0].stage !== "making"));
    const [gm, player] = [seats[0]!, seats[1]!];
    const script = new Script(party, seats);
    const name = `<i>Zoé</i> [[1d6]] @UUID[Actor.a]{n} {name} $& *🎲* "l'a" &amp;`;
    const typed = (field: string) =>
      `# ${field} ${name} <img src=x> {{7}} ~~a~~ \`b\` | [c](d) \\ https://example.org/a_b www.example.org $1`;
    const [look, details, limit, note] = [typed("look"), typed("details"), typed("limit"), typed("note")];

    await script.click(player, "draw");
    await script.write(player, "character-name", name);
    await script.write(player, "character-look", look);
    await script.click(player, "ready");
    await player.press("open-limits");
    await script.addLimit(player, "veil", limit);
    await shows(player.at("lines"), limit);
    await player.press("close-panel");
    await script.click(gm, "advance-cast", "spoken");
    await shows(gm.at("prompt"), name, look);
    await shows(gm.at("speaker"), name);
    await script.note(gm, note);
    await player.at("note").fill("Another");
    await shows(player.at("note-bar"), player.t("Note.Replaces", { text: note }));
    await player.at("note").fill(note);
    await player.at("note").blur();
    await script.click(player, "spoken");
    await script.borrow(player, 6);
    await script.deal({ hands: ["10S 9S", "10H 6H"], bank: "QC 7C" });
    await script.click(player, "pick-0");
    await script.click(gm, "pass");
    await script.note(gm, note);
    await script.close();
    for (const one of seats) {
      await shows(one.at("seats"), name);
      await shows(chatOf(one), one.t("Chat.Loan.one", { name, n: 1 }), `${name}\u00a0(1)`);
    }

    await gm.press("open-chronicle");
    await shows(gm.at("panel"), name, look, limit, note);
    await gm.press("close-panel");
    const { html, md } = await exportsOf(player);
    for (const source of [html, await marked.parse(md)]) {
      const [text] = await textsIn(player, source);
      for (const wanted of [name, look, limit, note]) expect(text).toContain(wanted);
      expect(await textsIn(player, source, "i, a, code, del, img[src=x]")).toEqual([]);
    }

    const actor = () => party.server.documents("Actor").find((one) => one.name === name);
    await expect.poll(actor).toMatchObject({ system: { look } });
    const field = (key: string) => player.at(`sheet-${actor()!._id}-${key}`);
    const openSheet = async () => {
      await player.press("seat-1");
      await player.press("panel-sheet");
    };
    await openSheet();
    await field("details").fill(`${details}\n</textarea>`);
    await field("details").blur();
    await expect.poll(actor).toMatchObject({ system: { notes: `${details}\n</textarea>` } });
    await player.reload();
    await openSheet();
    await shows(player.page.locator(".rnvp-sheet"), name, note);
    expect(await field("look").inputValue()).toBe(look);
    expect(await field("details").inputValue()).toBe(`${details}\n</textarea>`);

    // Foundry enriches a journal's page as it shows it.
    await gm.page.evaluate(`game.journal.get("${CHRONICLE_ID}").sheet.render({ force: true }).then(() => null)`);
    const page = gm.page.locator(".journal-page-content");
    await shows(page, name, look, limit, note);
    await gm.page.locator(".journal-sheet nav button").nth(1).click();
    await shows(page, gm.t("Story.Round", { n: 1 }), name, note);
    expect(await page.locator("a, i").count()).toBe(0);
    await shows(chatOf(gm), name);
    expect(await chatOf(gm).locator("a, i").allTextContents()).toEqual([]);
    expect(party.errors).toEqual([]);
  });

  it("plays on after an early fortune, ends when the Croupier says, and remembers each game", async () => {
    const party = await openParty();
    const seats = await gatherSeated(party, 0);
    const gm = seats[0]!;
    const script = new Script(party, seats);
    await watchWords(seats);
    await gm.press("open-croupier");
    await script.click(gm, "panel-slow-bank");
    await gm.press("close-panel");
    await script.deal({ hands: ["AS KS"], bank: "9C 2H 7C", bets: { 0: 4 } });
    await hides(gm.at("bank"), gm.t("Theme.2H.Label"));
    await script.click(gm, "reveal");
    await shows(gm.at("bank"), gm.t("Theme.2H.Label"));
    await shows(gm.at("line"), gm.t("Line.bank", { total: 11 }));
    await script.click(gm, "reveal");
    await script.close();
    await script.deal({ hands: ["AH KH"], bank: "10C 8C", bets: { 0: 3 } });
    await script.click(gm, "reveal");
    await script.close();
    await shows(gm.at("prompt"), "Colette", gm.t("Band.Fate.fortune"));

    await script.click(gm, "play-on");
    await shows(gm.at("bar"), gm.t("Bar.PlayedOn"));
    await script.deal({ hands: ["AD KD"], bank: "10D 8D" });
    await script.click(gm, "reveal");
    await script.close();
    expect(script.game).toMatchObject({ round: 4, phase: { name: "betting" }, seats: [{ chips: 20 }] });
    await gm.press("open-croupier", "end");
    await script.click(gm, "confirm");
    await shows(gm.at("prompt"), gm.t("Band.Fate.fortune"), gm.t("Epilogue.Ask.5.open"));
    const { md } = await exportsOf(gm);
    for (const said of [gm.t("Ending.called"), gm.t("Chronicle.HouseRule", { rule: gm.t("Options.PlayedOn") })])
      expect(md).toContain(said);

    // A later game's character is a new Actor, whose sheet keeps its story too.
    await script.click(gm, "spoken", "new-game");
    await gm.press("advance-lobby");
    await script.click(gm, "confirm", "advance-limits");
    await makeCharacter(gm, "Victor", 2);
    await script.click(gm, "advance-cast");
    await script.note(gm, "A night porter");
    await gm.press("seat-0");
    await gm.at("panel-sheet").waitFor();
    await gm.press("open-croupier", "restart");
    await script.click(gm, "confirm");
    await gm.page.evaluate(
      `void game.actors.contents.find(({ name }) => name === "Victor").sheet.render({ force: true })`,
    );
    await shows(gm.page.locator(".rnvp-sheet"), "A night porter");
    expect(party.errors).toEqual([]);
  });
});
