import { expect, test } from "vitest";
import { ACTOR_FOLDER_ID, SYSTEM_ID, castFolderId } from "../../src/foundry/ids.ts";
import { digest } from "../../src/story/digest.ts";
import { FORMAT } from "../../src/table/save/format.ts";
import { GM } from "../../tools/party/party.ts";
import type { Player } from "../../tools/party/player.ts";
import { asData, asText } from "../../tools/stand-in/common/data.ts";
import { duplicate, makeFolder, notices, ours, remove, step, stored, update } from "./host.ts";
import { headOf, idOf, run } from "./support/accidents.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { word } from "./support/words.ts";

const actor = (id: string) => `game.actors.get("${id}")`;
const user = (id: string) => `game.users.get("${id}")`;

/** The private details that this person's sheet of that character shows, or null if it has no such field. */
async function detailsFor(player: Player, id: string) {
  await run(player, `await ${actor(id)}.sheet.render({ force: true })`);
  const field = player.at(`sheet-${id}-details`);
  const details = (await field.count()) > 0 ? await field.inputValue() : null;
  await run(player, `await ${actor(id)}.sheet.close()`);
  return details;
}

inBrowser("a host who tidies users and characters", () => {
  test("gets what they meant, or is told why not", async () => {
    const party = await openParty();
    party.rehearse(["Player 1"], (game) => game.begin());
    const [gm, ada] = await party.gather(1, { language: "en" });
    const told = notices(gm);
    const [adaId, bobId, cyId, diId] = [1, 2, 3, 4].map((n) => idOf(party, `Player ${n}`));
    const own = (id: string) => digest("character", id);
    const colette = own(adaId);
    const sheet = (id: string) => stored(party, "Actor", id);
    const assigned = (id: string) => stored(party, "User", id)?.character;
    const person = (seat: number) => party.table.save.story.people[seat];
    await expect.poll(() => sheet(colette)?.name).toBe("Colette");
    await update(ada, actor(colette), { system: { notes: "She owes her sister" } });
    expect.soft(ours(sheet(colette)).format).toBe(FORMAT);

    await step("players are assigned their character, and a GM who watches is not", async () => {
      await expect.poll(() => [adaId, bobId].map(assigned)).toEqual([colette, own(bobId)]);
      expect(assigned(idOf(party, GM)) ?? null).toBeNull();
    });
    await step("characters are filed by game", async () => {
      const cast = castFolderId(headOf(party).gameId);
      await expect.poll(() => [sheet(colette)?.folder, sheet(own(bobId))?.folder]).toEqual([cast, ACTOR_FOLDER_ID]);
      expect(stored(party, "Folder", cast)).toMatchObject({ name: "Game 1", folder: ACTOR_FOLDER_ID });
    });
    const mine = await makeFolder(gm, "Actor");
    await update(gm, actor(colette), { folder: mine });

    await step("a seated character that is renamed takes that name at the table", async () => {
      await update(gm, actor(colette), { name: "Odile" });
      await expect.poll(() => [person(0).name, sheet(colette)?.name]).toEqual(["Odile", "Odile"]);
    });
    await step("a bundled portrait is known at a host's own address", async () => {
      const img = `${party.server.url}/systems/${SYSTEM_ID}/assets/portraits/07.svg`;
      await update(gm, actor(colette), { img });
      await expect.poll(() => person(0).portrait).toBe(`systems/${SYSTEM_ID}/assets/portraits/07.svg`);
    });
    await step("a renamed user's blank character follows, and is still nameless", async () => {
      await update(gm, user(cyId), { name: "Cyrille" });
      await expect.poll(() => sheet(own(cyId))?.name).toBe("Cyrille");
    });

    const copy = await duplicate(gm, actor(colette), { name: "Twin" });
    await step("a copy is a new character, which its new player owns and sits down with", async () => {
      await expect.poll(() => sheet(copy)?.system).toMatchObject({ notes: "" });
      await update(gm, user(bobId), { character: copy });
      await expect.poll(() => sheet(copy)?.ownership).toMatchObject({ [bobId]: 3 });
      const bob = await party.join("Player 2", { language: "en" });
      await bob.click("sit");
      expect(person(1)).toMatchObject({ name: "Twin", actor: copy });
      expect([await detailsFor(bob, copy), await detailsFor(bob, colette)]).toEqual(["", null]);
      expect(sheet(colette)?.system).toMatchObject({ notes: "She owes her sister" });
      await bob.page.close();
    });
    await step("details that the GM prepared go with a copy", async () => {
      const made = `return (await Actor.create({ name: "Ready", type: "character", system: { notes: "A twin" } })).id`;
      const twin = await duplicate(gm, actor(asText(await run(gm, made))));
      expect(await detailsFor(gm, twin)).toBe("A twin");
    });
    await step("drawing another card for a finished character asks first", async () => {
      const id = await duplicate(gm, actor(colette), { ownership: { [adaId]: 0 } });
      const card = () => [asData(sheet(id)?.system).problem, asData(sheet(id)?.system).suit];
      const before = card();
      await run(gm, `await ${actor(id)}.sheet.render({ force: true })`);
      for (const answer of ["keepCard", "redraw"]) {
        await gm.at(`sheet-${id}-draw`).click();
        await gm.page.locator(`[data-action=${answer}]`).waitFor();
        expect(card()).toEqual(before);
        await gm.page.click(`[data-action=${answer}]`);
      }
      await expect.poll(card).not.toEqual(before);
      await remove(gm, actor(id));
    });
    await step("a character taken from its player is named", async () => {
      await update(gm, actor(copy), { ownership: { [bobId]: 0 } });
      await expect.poll(() => told).toContain(word("en", "World.Unowned", { name: "Twin", user: "Player 2" }));
      await update(gm, actor(copy), { ownership: { [bobId]: 3 } });
    });
    await step("a user's only character comes back, with the reason", async () => {
      await remove(gm, actor(own(diId)));
      await expect.poll(() => [sheet(own(diId))?.name, assigned(diId)]).toEqual(["Player 4", own(diId)]);
      await expect.poll(() => told).toContain(word("en", "World.LastActor"));
    });
    await step("a GM writes the sheet of a player who only looks connected", async () => {
      party.server.silence(ada.name);
      await run(gm, `await ${actor(colette)}.sheet.render({ force: true })`);
      await gm.write(`sheet-${colette}-name`, "Odile B.");
      await expect.poll(() => sheet(colette)?.name).toBe("Odile B.");
    });
    party.server.restore(ada.name);
    await run(gm, `await ${actor(colette)}.sheet.close()`);

    await step("what the host moved or assigned stays so", () => {
      expect([sheet(colette)?.folder, assigned(bobId), ours(sheet(copy)).user]).toEqual([mine, copy, ""]);
      return Promise.resolve();
    });
    await ada.page.close();
    await step("a deleted user's details stay hidden", async () => {
      await remove(gm, user(adaId));
      expect(await detailsFor(gm, colette)).toBeNull();
    });
    expect(party.errors).toEqual([]);
  });

  test("finds sheets for the games played without them, and may delete those", async () => {
    const party = await openParty();
    const played = party.rehearse(["Player 1"], (game) => {
      game.begin().play({ type: "restart" });
      for (const name of ["Jeanne", "Louise"]) {
        game.play({ type: "describe", seat: 0, character: { name } }).until("betting");
        if (name === "Jeanne") game.play({ type: "restart" });
      }
    });
    const gm = await party.join(GM, { language: "en" });
    const adaId = idOf(party, "Player 1");
    const named = (name: string) => party.server.documents("Actor").find((one) => one.name === name);
    const folder = castFolderId(played.past[1].gameId);
    await expect.poll(() => named("Jeanne")).toMatchObject({ ownership: { [adaId]: 3 }, folder });
    await expect.poll(() => stored(party, "User", adaId)?.character).toBe(named("Louise")?._id ?? "no sheet");

    await remove(gm, actor(asText(named("Jeanne")?._id)));
    await gm.reload();
    await remove(gm, actor(asText(named("Louise")?._id)));
    await expect.poll(() => named("Louise")).toBeDefined();
    expect(named("Jeanne")).toBeUndefined();
    expect(party.errors).toEqual([]);
  });
});
