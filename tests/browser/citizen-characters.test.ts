import { expect, test } from "vitest";
import type { Party } from "../../tools/party/party.ts";
import { inStep, makeCharacter } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import { asText } from "../../tools/stand-in/common/data.ts";
import { stored } from "./host.ts";
import {
  betting,
  gameOf,
  hides,
  inPanel,
  journalLacks,
  journalText,
  lobby,
  openTab,
  run,
  shows,
  textOf,
} from "./support/accidents.ts";
import { ALSO_V13, inBrowser } from "./support/party.ts";
import { word } from "./support/words.ts";

async function actorNamed(party: Party, name: string) {
  const find = () => party.server.documents("Actor").find((actor) => actor.name === name);
  await expect.poll(find).toBeDefined();
  return asText(find()?._id);
}

async function openSheet(player: Player, id: string) {
  await openTab(player, "actors");
  await player.page.click(`#actors [data-entry-id="${id}"] .entry-name`);
  await player.page.locator(".rnvp-sheet").waitFor();
}

const closeSheet = ({ page }: Player) => page.click(".application:has(.rnvp-sheet) [data-action=close]");

async function makeByHand(party: Party, gm: Player) {
  await openTab(gm, "actors");
  await gm.page.getByRole("button", { name: "Create Actor" }).click();
  return actorNamed(party, "New Actor");
}

inBrowser("characters", () => {
  test("one made by hand draws its card from its sheet and takes a seat", ALSO_V13, async () => {
    const { party, gm } = await lobby(0);
    const id = await makeByHand(party, gm);
    const actor = () => stored(party, "Actor", id);
    await gm.at(`sheet-${id}-name`).fill("Odile");
    await gm.at(`sheet-${id}-details`).fill("She owes her sister");
    await gm.press(`sheet-${id}-draw`);
    await gm.page.locator(".rnvp-sheet .rnvp-card").waitFor();
    await gm.press(`sheet-${id}-portrait-03`);
    await expect.poll(actor).toMatchObject({ name: "Odile", img: expect.stringContaining("03.svg") });
    const problem = await textOf(gm, ".rnvp-sheet .rnvp-question");
    await gm.click(`sheet-${id}-sit`);
    await shows(gm, "#rnvp-place-0", "Odile");

    await gm.write(`sheet-${id}-name`, "Odile B.");
    await shows(gm, "#rnvp-place-0", "Odile B.");
    await expect.poll(actor).toMatchObject({ name: "Odile B.", system: { notes: "She owes her sister" } });
    expect(JSON.stringify(party.table.entries)).not.toContain("sister");
    await closeSheet(gm);
    await gm.press("seat-0");
    await shows(gm, "#rnvp-panel", problem);
    await gm.press("close-panel", "advance-lobby");
    for (const control of ["confirm", "advance-limits", "ready", "advance-cast"]) await gm.click(control);
    await shows(gm, "#rnvp-prompt", problem);
    expect(party.errors).toEqual([]);
  });

  test("one that is renamed twice, or given two pictures, keeps the last", ALSO_V13, async () => {
    const { party, gm, players } = await betting(1, { latency: 20 });
    const id = await actorNamed(party, "Colette");
    const seen = () => [party.table.save.story.people[0], stored(party, "Actor", id)];
    const written: unknown[] = [];
    party.server.onWrite(({ documentName, data }) => void (documentName === "Actor" && written.push(data[0].name)));
    for (const [editor, names] of [
      [players[0], ["Odile", "Suzanne"]],
      [gm, ["Berthe", "Yvonne"]],
    ] as const) {
      const edits = [...names.map((name) => ({ name })), ...names.map((name) => ({ img: `${name}.png` }))];
      await run(editor, `for (const edit of ${JSON.stringify(edits)}) await game.actors.get("${id}").update(edit)`);
      const [name, img] = [names[1], `${names[1]}.png`];
      await expect.poll(seen).toMatchObject([
        { name, portrait: img },
        { name, img },
      ]);
    }
    expect(written.filter(Boolean)).toEqual(["Odile", "Suzanne", "Berthe", "Yvonne"]);
  });

  test("one that everybody owns follows whoever sits with it now", async () => {
    const { party, gm, players } = await lobby(2);
    const [ada, bob] = players;
    const id = await makeByHand(party, gm);
    await run(gm, `await game.actors.get("${id}").update({ ownership: { default: 3 } })`);
    await bob.click("sit");
    await openSheet(ada, id);
    await ada.click(`sheet-${id}-sit`);
    await closeSheet(ada);
    await ada.click("get-up");
    await openSheet(bob, id);
    await inStep(players);
    await bob.click(`sheet-${id}-sit`);
    const names: unknown[] = [];
    party.server.onWrite(({ documentName, data }) => void (documentName === "Actor" && names.push(data[0].name)));
    await bob.write(`sheet-${id}-name`, "Odile");
    await actorNamed(party, "Odile");
    await inStep(players);
    await ada.click("sit");
    await inStep(players);
    expect(names.filter((name) => name === "Odile" || name === "New Actor")).toEqual(["Odile"]);
    expect(party.errors).toEqual([]);
  });

  test("a problem ruled out leaves the sheet and the journal, and a replaced Game over leaves the chat", async () => {
    const { party, players } = await betting(1);
    const [ada] = players;
    const rank = gameOf(party).seats[0].character?.slice(0, -1);
    const problem = word("en", `Problem.${rank}`);
    await expect.poll(() => journalText(party)).toContain(problem);
    await ada.press("open-limits");
    await ada.page.click("#rnvp-more-limits summary");
    await ada.click(`problem-${rank}`);
    await journalLacks(party, problem);
    const id = await actorNamed(party, "Colette");
    await openSheet(ada, id);
    await hides(ada, ".rnvp-sheet", problem);
    expect(await ada.page.locator(".rnvp-sheet .rnvp-question").count()).toBe(0);
    await ada.click(`sheet-${id}-draw`);
    await ada.page.locator(".rnvp-sheet .rnvp-question").waitFor();
    await closeSheet(ada);

    await ada.press("seat-0");
    await ada.write("correct-debts", "5");
    await ada.press("close-panel");
    await party.rig(ada, [], [6]);
    await ada.click("borrow");
    const scene = word("en", "Debt.6.Text");
    await shows(ada, "#chat", scene);
    for (const control of ["x-card", "replace"]) await ada.click(control);
    await shows(ada, "#rnvp-prompt", word("en", "Talk.OtherEpilogue"));
    await shows(ada, "#chat", word("en", "Talk.OtherEpilogue"));
    await hides(ada, "#chat", scene);
    expect(party.errors).toEqual([]);
  });

  test("each earlier character's sheet still shows its own story", async () => {
    const { party, players } = await betting(1);
    const [ada] = players;
    await ada.write("note", "A night nurse");
    await inPanel(ada, "open-croupier", "restart", "confirm");
    await ada.press("advance-lobby");
    for (const id of ["confirm", "advance-limits"]) await ada.click(id);
    await makeCharacter(ada, "Jeanne", 2);
    await ada.click("advance-cast");
    await ada.write("note", "A retired jockey");
    await actorNamed(party, "Jeanne");
    await inPanel(ada, "open-croupier", "restart", "confirm");
    expect(gameOf(party).seats[0].character).toBeNull();

    for (const [name, note] of Object.entries({ Colette: "A night nurse", Jeanne: "A retired jockey" })) {
      await openSheet(ada, await actorNamed(party, name));
      await shows(ada, ".rnvp-sheet", word("en", "Story.Title"));
      expect(await textOf(ada, ".rnvp-sheet .rnvp-quote")).toBe(note);
      await closeSheet(ada);
    }
    expect(party.errors).toEqual([]);
  });
});
