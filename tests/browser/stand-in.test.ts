import { describe, expect, inject, it } from "vitest";
import { serveFixture, TABLE_ID } from "../stand-in/fixture.ts";
import { join, ready } from "../stand-in/page.ts";

describe.skipIf(!inject("browser"))("the stand-in's page", () => {
  it.each([13, 14] as const)("throws on what is unknown, deprecated or not of v%i", async (generation) => {
    const { run, errors } = await join(await serveFixture({ generation, prefix: "vtt" }), "Gamemaster");
    expect(await run("return [game.release.generation, game.paused, game.dice3d]")).toEqual([
      generation,
      true,
      undefined,
    ]);
    expect(errors).toEqual([]);
    for (const [code, message] of Object.entries({
      "game.scenes": /not modelled/,
      "game.user.viewedScene": /not modelled/,
      "game.user.query('fixture.ask', {})": /not modelled/,
      "game.users.getDesignatedUser(() => true)": /not modelled/,
      "foundry.applications.api.DialogV2": /not modelled/,
      "_loc('FIXTURE.Hello')": /not defined/,
      "game.user.update({ flags: { a: _del } })": /not defined/,
      "foundry.documents.modifyBatch": /not modelled/,
      "Hooks.on('getSceneControlButtons', () => {})": /not modelled/,
      "Hooks.on('renderChatMessage', () => {})": /deprecated/,
      "renderTemplate('a.hbs')": /deprecated/,
      "game.togglePause(false, true)": /deprecated/,
      "ChatMessage.create({ user: game.userId })": /deprecated/,
      "ChatMessage.create({}, { rollMode: 'publicroll' })": /one generation only/,
      "ChatMessage.create({}, { messageMode: 'public' })": /one generation only/,
      "ChatMessage.create({ rolls: [new Roll('1d6')] })": /must be evaluated/,
      "new Roll('1d6').evaluate()": /allowInteractive/,
      "game.user.getFlag('other', 'key')": /scope/,
      "game.settings.set('core', 'language', 'fr')": /supportedLanguages/,
      "game.keybindings.register('fixture', 'late', {})": /init/,
      "foundry.applications.handlebars.getTemplate('/systems/fixture/templates/sheet.hbs')": /not the path/,
      [generation === 13 ? "game.i18n.localize('FIXTURE.Hello', {})" : "game.user.update({ 'flags.-=a': null })"]:
        new RegExp(`v${generation}`),
    })) {
      await expect(run(`await ${code}`), code).rejects.toThrow(message);
    }
  });

  it("cleans, compares and refuses updates without throwing", async () => {
    const { run, errors } = await join(await serveFixture(), "Gamemaster");
    await run(`globalThis.actor = await Actor.create({ name: "Ada", type: "character" });
      Hooks.on("updateActor", () => heard.push("update"));`);
    const cleaned = await run(`await actor.update({ system: { age: "999", look: " pale ", unknown: 1 } });
      return actor.system.toObject();`);
    expect(cleaned).toEqual({ age: 120, suit: "hearts", look: "pale" });
    expect(await run(`return actor.update({ name: "Ada" })`)).toBeUndefined();
    expect(await run(`return actor.update({ "system.suit": "cups" })`)).toBeUndefined();
    expect(await run("return heard")).toEqual(["update"]);
    expect(errors).toEqual([expect.stringContaining("not a valid choice")]);
    const flags = await run(`await actor.update({ "flags.world": { "Actor.x": 1, map: new Map([[1, 2]]) } });
      await actor.update({ name: "Ada" }, { diff: false });
      return [actor.flags.world, heard.length];`);
    expect(flags).toEqual([{ Actor: { x: 1 }, map: {} }, 3]);
  });

  it("runs pre hooks for the requester alone, and rejects a write without permission", async () => {
    const standIn = await serveFixture();
    const [gm, player] = [await join(standIn, "Gamemaster"), await join(standIn, "Player 1")];
    await gm.run(`await JournalEntry.create({ name: "Shared", ownership: { default: 3 } });
      await game.settings.set("fixture", "shared", false);
      Hooks.on("preDeleteJournalEntry", () => false);
      await game.journal.contents[0].delete();`);
    await expect
      .poll(() => player.run(`return [game.journal.size, game.settings.get("fixture", "shared")]`))
      .toEqual([1, false]);
    await expect(player.run(`await game.settings.set("fixture", "shared", true)`)).rejects.toThrow(/permission/);
    await player.run("await game.journal.contents[0].delete()");
    expect(standIn.documents("JournalEntry")).toEqual([]);
    await gm.page.close();
    await expect.poll(() => player.run("return game.users.activeGM")).toBeNull();
  });

  it("runs post hooks on every client, and gives each of them a whisper and its author", async () => {
    const standIn = await serveFixture();
    const [gm, player] = [await join(standIn, "Gamemaster"), await join(standIn, "Player 1")];
    const listen = `Hooks.on("createChatMessage", (sent) =>
      heard.push([sent.visible, sent.content, sent.alias, sent.author.name]))`;
    for (const { run } of [gm, player]) await run(listen);
    await gm.run(`await ChatMessage.create({ content: "Psst", whisper: [game.userId], speaker: { alias: "Nobody" } })`);
    expect(await gm.run("return heard")).toEqual([[true, "Psst", "Nobody", "Gamemaster"]]);
    await expect.poll(() => player.run("return heard")).toEqual([[false, "Psst", "Nobody", "Gamemaster"]]);
  });

  it("names render hooks after the class, and submits a form from a button that has no type", async () => {
    const { page, run } = await join(await serveFixture(), "Player 1");
    await run(`class Ledger extends foundry.applications.api.ApplicationV2 {
        static DEFAULT_OPTIONS = { tag: "form", form: { handler: () => heard.push("submitted") } };
        _renderHTML() {}
        _replaceHTML(_, content) { content.innerHTML = '<button type="button">Typed</button><button>Bare</button>'; }
      }
      Hooks.on("renderLedger", () => heard.push("rendered"));
      await new Ledger().render({ force: true });`);
    await page.getByRole("button", { name: "Typed" }).click();
    expect(await run("return heard")).toEqual(["rendered"]);
    await page.getByRole("button", { name: "Bare" }).click();
    expect(await run("return heard")).toEqual(["rendered", "submitted"]);
  });

  it("moves cards in several requests, and the deck keeps them", async () => {
    const standIn = await serveFixture();
    const { run } = await join(standIn, "Gamemaster");
    await run(`const cards = ["a", "b"].map((name) => ({ _id: name.repeat(16), name }));
      globalThis.deck = await Cards.create({ name: "Deck", type: "deck", cards }, { keepEmbeddedIds: true });
      globalThis.copy = await Cards.create({ name: "Copy", type: "deck", cards });
      globalThis.hand = await Cards.create({ name: "Hand", type: "hand" });
      globalThis.ace = cards[0]._id;
      globalThis.counts = () => [deck.cards.size, deck.availableCards.length, hand.cards.size, game.messages.size];`);
    expect(await run("return copy.cards.has(ace)")).toBe(false);
    const writes: string[] = [];
    standIn.onWrite(({ action, documentName }) => writes.push(`${action} ${documentName}`));
    expect(await run("await deck.pass(hand, [ace]); return counts()")).toEqual([2, 1, 1, 1]);
    expect(writes.sort()).toEqual(["create Card", "create ChatMessage", "update Card"]);
    expect(await run("return hand.cards.get(ace).name")).toMatch(/Unknown/);
    await expect(run("await deck.pass(hand, [ace])")).rejects.toThrow(/already been drawn/);
    const home = await run("return [await hand.pass(deck, [ace], { chatNotification: false }), counts()]");
    expect(home).toEqual([[], [2, 2, 0, 1]]);
    await run("await deck.pass(hand, [ace], { chatNotification: false }); await hand.delete()");
    expect(await run("return counts()")).toEqual([2, 2, 0, 2]);
  });

  it("keeps the highest die, and enriches typed text even when it is escaped", async () => {
    const { page, run } = await join(await serveFixture(), "Player 1");
    const dice = await run(`const values = [0.9, 0.1, 0.6];
      CONFIG.Dice.randomUniform = () => values.shift() ?? 0;
      const roll = await new Roll("3d6kh").evaluate({ allowInteractive: false });
      const [kept] = (await ChatMessage.create({ rolls: [roll] })).rolls;
      return [kept.total, kept.dice[0].results.map(({ active }) => active)];`);
    expect(dice).toEqual([6, [false, true, false]]);
    await run(`await ChatMessage.create({ content: "&#91;&#91;1d6]] @UUID[Actor.x]{Ada} www.a.test <b>[</b>[1d6]]" })`);
    await expect
      .poll(() => page.locator("#chat .message-content a").allTextContents())
      .toEqual(["6", "Ada", "www.a.test"]);
    expect(await page.locator("#chat .dice-total").textContent()).toBe("6");
  });

  it("reports a missing translation, and gives each tab its own seat and language", async () => {
    const standIn = await serveFixture();
    const { page, run, errors } = await join(standIn, "Player 1", "fr");
    expect(await run(`return game.i18n.localize("FIXTURE.OnlyEnglish")`)).toBe("English");
    expect(errors).toEqual(["Missing fr translation: FIXTURE.OnlyEnglish"]);
    const lobby = await page.context().newPage();
    await lobby.goto(standIn.url);
    const [other] = await Promise.all([
      page.context().waitForEvent("page"),
      lobby.getByRole("link", { name: "Player 2" }).click(),
    ]);
    await page.reload();
    await Promise.all([ready(page), ready(other)]);
    const who = "game.i18n.format('FIXTURE.Hello', { name: game.user.name })";
    expect([await page.evaluate(who), await other.evaluate(who)]).toEqual(["Bonjour Player 1", "Hello Player 2"]);
  });

  it("refuses a part with two roots, an unknown helper or an unloaded partial", async () => {
    const { run } = await join(await serveFixture(), "Player 1");
    const render = (name: string) =>
      run(`const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
        class Window extends HandlebarsApplicationMixin(ApplicationV2) {
          static PARTS = { body: { template: "systems/fixture/templates/${name}.hbs" } };
        }
        await new Window().render({ force: true });`);
    await expect(render("two-roots")).rejects.toThrow(/single HTML element/);
    await expect(render("helper")).rejects.toThrow(/Missing helper/);
    await expect(render("partial")).rejects.toThrow(/partial absent could not be found/);
  });

  it("keeps a window clear of the hotbar, and restores it without raising it when forced", async () => {
    const { page, run } = await join(await serveFixture(), "Player 1");
    await run(`class Window extends foundry.applications.api.ApplicationV2 { _renderHTML() {} _replaceHTML() {} }
      globalThis.lower = await new Window({ id: "lower", position: { width: 400, height: 768 } }).render({ force: true });
      await new Window({ id: "upper" }).render({ force: true });
      await lower.minimize();
      await lower.render({ force: true });`);
    expect((await page.locator("#lower").boundingBox())?.height).toBe(690);
    const depth = (id: string) => page.locator(id).evaluate((element) => Number(element.style.zIndex));
    expect(await depth("#lower")).toBeLessThan(await depth("#upper"));
  });

  it("saves a sheet on change, wipes unsaved text on a redraw and disables it for others", async () => {
    const standIn = await serveFixture();
    const [gm, player] = [await join(standIn, "Gamemaster"), await join(standIn, "Player 1")];
    await gm.page.click("[data-tab=actors]");
    await gm.page.getByRole("button", { name: "Create Actor" }).click();
    const [name, age] = [gm.page.locator("input[name=name]"), gm.page.locator("input[name='system.age']")];
    await age.fill("41");
    await age.blur();
    await expect.poll(() => standIn.documents("Actor")).toMatchObject([{ system: { age: 41 } }]);
    expect((await gm.page.locator(".tall").boundingBox())?.height).toBe(50);

    await name.press("Shift+KeyB");
    await gm.run(`await game.actors.contents[0].update({ "ownership.default": 2 })`);
    await expect.poll(() => name.inputValue()).toBe("New Actor");
    await name.blur();
    await gm.page.keyboard.press("Shift+KeyB");
    expect(await gm.run("return heard")).toEqual(["key"]);
    await gm.page.keyboard.press("Escape");
    await expect.poll(() => name.count()).toBe(0);

    await player.page.click("[data-tab=actors]");
    await player.page.getByRole("button", { name: "New Actor" }).click();
    expect(await player.page.locator("input[name=name]").isDisabled()).toBe(true);
    expect([...gm.errors, ...player.errors]).toEqual([]);
  });

  it("imports from a compendium, which stays locked and hidden from players", async () => {
    const standIn = await serveFixture();
    const [gm, player] = [await join(standIn, "Gamemaster"), await join(standIn, "Player 1")];
    const packed = `(await fromUuid("Compendium.fixture.tables.RollTable.${TABLE_ID}"))`;
    await expect(gm.run(`await ${packed}.update({ name: "Other" })`)).rejects.toThrow(/locked/);
    await expect(player.run(packed)).rejects.toThrow(/permission/);
    await gm.page.click("[data-tab=compendium]");
    await gm.page.click("summary");
    await gm.page.getByRole("button", { name: "Import Moods" }).click();
    await gm.page.click("[data-tab=tables]");
    await gm.page.getByRole("button", { name: "Moods", exact: true }).click();
    await gm.page.getByLabel("1–6: name").fill("Tense");
    await gm.page.keyboard.press("Tab");
    await expect.poll(() => standIn.documents("TableResult")).toMatchObject([{ name: "Tense" }]);
    await gm.page.getByRole("button", { name: /Draw a result/ }).click();
    await expect.poll(() => player.page.locator("#chat .chat-log").textContent()).toContain("Tense");
  });

  it("leaves an interrupted update pending, and reconnects after a restart", async () => {
    const standIn = await serveFixture();
    const { run } = await join(standIn, "Gamemaster");
    const cut = standIn.cutAtWrite("Gamemaster", "after");
    await run(`for (const event of ["connect", "disconnect"]) game.socket.on(event, () => heard.push(event));
      Folder.create({ name: "Unheard", type: "Actor" }).finally(() => heard.push("settled"));`);
    await cut;
    standIn.restore("Gamemaster");
    await expect.poll(() => run("return heard")).toEqual(["disconnect", "connect"]);
    await standIn.restart();
    await expect.poll(() => run("return heard")).toEqual(["disconnect", "connect", "disconnect", "connect"]);
    expect([await run("return game.folders.size"), standIn.documents("Folder").length]).toEqual([0, 1]);
  });
});
