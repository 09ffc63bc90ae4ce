import { describe, expect, inject, it } from "vitest";
import { serveFixture, TABLE_ID } from "../stand-in/fixture.ts";
import { writeModule } from "../stand-in/module.ts";
import { join, ready } from "../stand-in/page.ts";

const ENTRY = "entry00000000001";
const MACRO = "macro00000000001";

/** Does what modules that run on a real Foundry were seen to do. */
const SCRIPT = `
  const seen = (globalThis.seen = { afterSystem: "heard" in globalThis });
  Hooks.on("getSceneControlButtons", () => {});
  Hooks.once("init", () => {
    seen.early = game.i18n.localize("EXTRA.Name");
    seen.probe = ui.absent?.render() ?? "absent";
    seen.sockets = [game.system.socket, game.modules.get("extra").socket];
    game.socket.on("module.extra", (payload, sender) => (seen.message = [payload, game.users.get(sender).name]));
  });
  const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
  class Note extends HandlebarsApplicationMixin(ApplicationV2) {
    static DEFAULT_OPTIONS = { window: { controls: [] } };
    static PARTS = { body: { template: "modules/extra/note.hbs" } };
    _prepareContext = async ({ word }) => ({ word });
  }
  game.modules.get("extra").api = { open: (word) => new Note().render(true, { word }) };`;

describe.skipIf(!inject("browser"))("the stand-in, for other packages", () => {
  it("gives a module its turn, its files, its channel and its flags, and is strict with the system alone", async () => {
    const library = await writeModule("library", {
      manifest: { library: true },
      files: { "main.js": `globalThis.beforeSystem = !("heard" in globalThis);` },
    });
    const extra = await writeModule("extra", {
      manifest: { socket: true, styles: ["style.css"], languages: [{ lang: "en", name: "English", path: "en.json" }] },
      files: {
        "main.js": SCRIPT,
        "en.json": `{ "EXTRA.Name": "Extra" }`,
        "note.hbs": `<p class="note">{{localize "EXTRA.Name"}} {{word}}</p>`,
        "style.css": ".note { color: rgb(1, 2, 3); }",
      },
    });
    const standIn = await serveFixture({ modules: [extra, library], generation: 13, prefix: "vtt" });
    const [gm, player] = await Promise.all([join(standIn, "Gamemaster"), join(standIn, "Player 1")]);
    await player.run(`game.socket.emit("module.extra", "hello"); await standIn.caughtUp();`);
    expect(await gm.run("await standIn.caughtUp(); return { ...seen, beforeSystem };")).toEqual({
      beforeSystem: true,
      afterSystem: true,
      early: "EXTRA.Name",
      probe: "absent",
      sockets: [true, true],
      message: ["hello", "Player 1"],
    });
    const shown =
      await gm.run(`const note = (await game.modules.get("extra").api.open("word")).element.querySelector(".note");
      await game.user.setFlag("extra", "key", 1);
      return [note.textContent, getComputedStyle(note).color, game.user.getFlag("extra", "key")];`);
    expect(shown).toEqual(["Extra word", "rgb(1, 2, 3)", 1]);
    await expect(gm.run("ui.absent")).rejects.toThrow(/not modelled/);
    expect([...gm.errors, ...player.errors]).toEqual([]);

    const ownership = await gm.run(`const entry = await JournalEntry.create({ name: "A" });
      const [page] = await entry.createEmbeddedDocuments("JournalEntryPage", [{ name: "B" }]);
      const born = [page.ownership.default, page.ownership[game.userId]];
      await page.update({ "ownership.default": 0 });
      await page.update({ "ownership.default": -1 });
      const imported = async (options) => (await game.tables.importFromCompendium(
        game.packs.get("fixture.tables"), "${TABLE_ID}", { ownership: { default: 2 } }, options)).ownership.default;
      return [born, page.ownership.default, await imported({}), await imported({ clearOwnership: false })];`);
    expect(ownership).toEqual([[-1, 3], 0, 0, 2]);
  });

  it("reads a module's compendia, runs macros and plays playlists for those who may", async () => {
    const entry = { _id: ENTRY, name: "Heist", pages: [], flags: { fixture: { kind: "playset", body: "long" } } };
    const macro = { _id: MACRO, name: "Add", type: "script", command: "return game.system.api.add(1, scope.more);" };
    const module = await writeModule("extra", {
      packs: {
        sets: { type: "JournalEntry", entries: { [`!journal!${ENTRY}`]: entry } },
        macros: { type: "Macro", entries: { [`!macros!${MACRO}`]: macro } },
      },
    });
    const standIn = await serveFixture({ modules: [module] });
    const [gm, player] = await Promise.all([join(standIn, "Gamemaster"), join(standIn, "Player 1")]);
    const read = await player.run(`const pack = game.packs.get("extra.sets");
      const before = pack.index.get("${ENTRY}").flags;
      const [{ flags, uuid }] = await pack.getIndex({ fields: ["flags.fixture.kind"] });
      const { body } = (await fromUuid(uuid)).flags.fixture;
      const text = await foundry.utils.readTextFromFile(new File(["é"], "a.json"));
      return [before, flags, body, pack.metadata.packageType, pack.locked, await pack.getDocument("none"), text];`);
    expect(read).toEqual([undefined, { fixture: { kind: "playset" } }, "long", "module", true, null, "é"]);

    await gm.run(`await Macro.create({ name: "Private", type: "script", command: "return 1" });
      await Playlist.create({ name: "Jazz", sounds: [{ name: "B" }, { name: "A" }] });
      await Playlist.create({ name: "Board", mode: CONST.PLAYLIST_MODES.DISABLED, sounds: [{ name: "A" }] });`);
    const ran = await player.run(`await standIn.caughtUp();
      game.system.api = { add: (a, b) => a + b };
      const pack = game.packs.get("extra.macros");
      const packed = await pack.getDocument("${MACRO}");
      const refusal = await game.user.assignHotbarMacro(packed).catch(({ message }) => message);
      await game.user.assignHotbarMacro(await game.macros.importFromCompendium(pack, packed.id));
      const onBar = game.macros.get(game.user.hotbar[1]);
      return [await packed.execute({ more: 1 }), refusal, await onBar.execute({ more: 2 }), await game.macros.getName("Private").execute()];`);
    expect(ran).toEqual([2, expect.stringContaining("macro of the world"), 3, undefined]);

    const playing =
      "return game.playlists.playing.map(({ name, sounds }) => [name, sounds.map((one) => one.playing)]);";
    await expect(player.run(`await game.playlists.getName("Jazz").playAll()`)).rejects.toThrow(/lacks permission/);
    await gm.run("for (const { uuid } of game.playlists) await (await fromUuid(uuid)).playAll();");
    expect(await player.run(`await standIn.caughtUp(); ${playing}`)).toEqual([["Jazz", [false, true]]]);
    await gm.run(`await game.playlists.getName("Jazz").update({ "ownership.default": 3 });`);
    expect(
      await player.run(`await standIn.caughtUp(); await game.playlists.getName("Jazz").stopAll(); ${playing}`),
    ).toEqual([]);
    expect(gm.errors).toEqual([]);
  });

  it("keeps a world compendium, whose documents a page fetches only on demand", async () => {
    const standIn = await serveFixture();
    const [gm, player] = await Promise.all([join(standIn, "Gamemaster"), join(standIn, "Player 1")]);
    const create = `await foundry.documents.collections.CompendiumCollection.createCompendium(
      { type: "JournalEntry", name: "past", label: "Past" })`;
    const pack = `await standIn.caughtUp(); const pack = game.packs.get("world.past");`;
    const rename = `${pack} await (await pack.getDocument("${ENTRY}")).update({ name: "Renamed" });`;
    await expect(player.run(create)).rejects.toThrow(/Only a Gamemaster/);
    await player.run(`Hooks.on("createJournalEntry", ({ pack }) => heard.push(pack));`);
    await gm.run(`const { collection } = ${create};
      const entry = await JournalEntry.create({ _id: "${ENTRY}", name: "First" }, { pack: collection, keepId: true });
      await entry.createEmbeddedDocuments("JournalEntryPage", [{ name: "Page", text: { content: "Long ago" } }]);`);
    await expect(gm.run(create)).rejects.toThrow(/already exists/);
    expect(await player.run(`${pack} return [heard, pack.index.size, game.journal.size];`)).toEqual([
      ["world.past"],
      1,
      0,
    ]);

    await expect(player.run(rename)).rejects.toThrow(/lacks permission/);
    await gm.run(`${pack} await pack.configure({ ownership: { PLAYER: "OWNER" } });`);
    await player.run(rename);
    await expect(player.run(`await JournalEntry.create({ name: "B" }, { pack: "world.past" })`)).rejects.toThrow(
      /lacks permission/,
    );
    await gm.run(`${pack} await pack.configure({ locked: true });`);
    await expect(gm.run(rename)).rejects.toThrow(/locked/);

    await standIn.restart();
    await player.page.reload();
    await ready(player.page);
    const kept = await player.run(`${pack} const [listed] = pack.index;
      return [Object.keys(listed).sort(), listed.name, (await pack.getDocument(listed._id)).pages.contents[0].text.content];`);
    expect(kept).toEqual([["_id", "folder", "name", "sort", "uuid"], "Renamed", "Long ago"]);
  });
});
