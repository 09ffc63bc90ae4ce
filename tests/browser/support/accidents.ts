import { expect } from "vitest";
import type { Face } from "../../../src/engine/cards.ts";
import { CHRONICLE_ID, SYSTEM_ID } from "../../../src/foundry/ids.ts";
import type { News } from "../../../src/table/save/save.ts";
import { GM, type Party, playerNames } from "../../../tools/party/party.ts";
import { clickFirst, inStep } from "../../../tools/party/play.ts";
import type { Player } from "../../../tools/party/player.ts";
import { asData, asList, asText } from "../../../tools/stand-in/common/data.ts";
import type { StandInOptions } from "../../../tools/stand-in/server.ts";
import { openParty } from "./party.ts";
import { type Play, toBetting, toHand } from "./rehearsals.ts";
import { expectStacksAgree } from "./stacks.ts";
import * as texts from "./texts.ts";

export const headOf = (party: Party) => party.table.save.head;
export const gameOf = (party: Party) => headOf(party).game;
export const idOf = (party: Party, name: string) =>
  asText(party.server.documents("User").find((user) => user.name === name)?._id);

/** The user whose tab writes the table, or null while it is changing hands. */
export function authorityOf(party: Party) {
  const { filled, claimant } = party.table;
  return (filled && party.server.documents("User").find(({ _id }) => _id === claimant)?.name) || null;
}

async function arrive(party: Party, count: number) {
  const [gm, ...players] = await party.gather(count, { language: "en" });
  await expect.poll(() => authorityOf(party)).toBe(GM);
  // The cards are the last thing that a GM makes for a new world.
  await expectStacksAgree(party);
  return { party, gm, players };
}

/** The GM and `count` players in the lobby, all reading English. */
export const lobby = async (count: number, options: Partial<StandInOptions> = {}) =>
  arrive(await openParty(options), count);

/** The same, in a game rehearsed this far. The GM watches, as the authority, and the first player is the Croupier. */
export async function rehearsed(count: number, play: Play, options: Partial<StandInOptions> = {}) {
  const party = await openParty(options);
  party.rehearse(playerNames(count), play);
  return arrive(party, count);
}

/** At the first betting. */
export const betting = (count: number, options: Partial<StandInOptions> = {}) => rehearsed(count, toBetting, options);

/** In the first hand, as `deal` leaves it. */
export const dealt = (count: number, faces: Face[]) => rehearsed(count, toHand(faces));

/** Everyone bets the blind. The cards go two to each seat, one to the Bank, and then to whoever draws. */
export async function deal(party: Party, players: Player[], faces: Face[]) {
  for (const player of players) {
    await inStep(players);
    await player.click("bet");
  }
  await party.rig(players[0], faces);
  expect(await clickFirst(players, ["deal"])).toBe("deal");
  await inStep(players);
}

/** Clicks a control of a panel, and leaves the panel closed. */
export async function inPanel(player: Player, opener: string, ...ids: string[]) {
  await player.press(opener);
  await player.change(() => player.press(...ids));
  if (!["confirm", "restart"].includes(ids.at(-1) ?? "")) await player.press("close-panel");
  await player.at("panel").waitFor({ state: "detached" });
}

/** What the stored chat reports, oldest first. */
export const chatOf = (party: Party): News[] =>
  party.server.documents("ChatMessage").flatMap(({ flags }) => {
    const bulletin = asText(asData(asData(flags)[SYSTEM_ID]).bulletin);
    return bulletin ? [JSON.parse(bulletin).news] : [];
  });

export const chatKinds = (party: Party) => chatOf(party).map(({ kind }) => kind);

export const pagesOf = (party: Party) =>
  asList(party.server.documents("JournalEntry").find(({ _id }) => _id === CHRONICLE_ID)?.pages);

export const journalText = (party: Party) =>
  pagesOf(party)
    .map((page) => asText(asData(page.text).content))
    .join("\n");

export const textOf = ({ page }: Player, selector: string) => texts.textOf(page.locator(selector));
export const shows = ({ page }: Player, selector: string, text: string) => texts.shows(page.locator(selector), text);
export const hides = ({ page }: Player, selector: string, text: string) => texts.hides(page.locator(selector), text);

/** Waits until the journal, which must have pages, no longer holds this text. */
export const journalLacks = (party: Party, text: string) => texts.lacks(() => journalText(party), text);

export const isTold = (player: Player, text: string) => shows(player, "#notifications", text);

/** Runs a line in the page, for what Foundry offers and the stand-in has no control for. It sees what the server has. */
export const run = (player: Player, script: string) =>
  player.page.evaluate(`(async () => { await standIn.caughtUp(); ${script}; })()`);

/** Opens a tab of the sidebar. */
export const openTab = (player: Player, tab: string) => player.page.click(`#sidebar-tabs [data-tab="${tab}"]`);

export async function deleteFromSidebar(player: Player, tab: string, id: string) {
  await openTab(player, tab);
  player.page.once("dialog", (dialog) => void dialog.accept());
  await player.page.click(`#${tab} [data-entry-id="${id}"] [aria-label^="Delete"]`);
}

/** Does something after which the page reloads by itself, and waits for the table to be back. */
export async function reloadsAfter(players: Player[], cause: () => unknown) {
  const loads = players.map(({ page }) => page.waitForEvent("load"));
  await cause();
  await Promise.all(loads);
  await Promise.all(players.map(({ table }) => table.waitFor()));
}

/** The errors that a cut line does not explain. */
export const faultsOf = (party: Party) => party.errors.filter((error) => !/WebSocket connection/.test(error));
