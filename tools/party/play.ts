import { NAMES } from "../common/rehearsal.ts";
import { type Player, usable } from "./player.ts";

/** Waits until every screen shows the latest move that any of them does. */
export async function inStep(players: Player[]): Promise<void> {
  const latest = Math.max(...(await Promise.all(players.map((player) => player.revision()))));
  await Promise.all(players.map((player) => player.seeRevision(latest)));
}

/** The first of these controls that anyone can use is clicked. Returns its id, or null if there is none. */
export async function clickFirst(players: Player[], ids: string[]): Promise<string | null> {
  await inStep(players);
  const enabled = await Promise.all(
    players.map(({ page }) =>
      page.evaluate((all) => all.map((one) => document.querySelector(one) !== null), ids.map(usable)),
    ),
  );
  for (const [place, id] of ids.entries()) {
    const player = players.find((_, index) => enabled[index]?.[place]);
    if (!player) continue;
    await player.click(id);
    return id;
  }
  return null;
}

/** From the lobby to the character draw. The first to sit is the Croupier. */
export async function sitDown(players: Player[]): Promise<void> {
  for (const player of players) {
    await inStep(players);
    await player.click("sit");
  }
  await inStep(players);
  const [croupier] = players;
  if (!croupier) return;
  if (players.length < 3) await croupier.press("advance-lobby");
  await croupier.click(players.length < 3 ? "confirm" : "advance-lobby");
  await croupier.click("advance-limits");
  await inStep(players);
}

export async function makeCharacter(player: Player, name: string, portrait: number): Promise<void> {
  await player.click("draw");
  await player.write("character-name", name);
  await player.click(`character-portrait-${String(portrait).padStart(2, "0")}`);
  await player.click("ready");
}

export { NAMES };

/** From the lobby to the first betting. */
export async function beginGame(players: Player[], names: string[] = NAMES): Promise<void> {
  await sitDown(players);
  for (const [seat, player] of players.entries()) {
    await inStep(players);
    await makeCharacter(player, names[seat] ?? player.name, seat + 1);
  }
  await clickFirst(players, ["advance-cast"]);
  await playUntil(players, "betting");
}

/** What a cautious table clicks next in each phase, in order of preference. */
const CAUTIOUS: Record<string, string[]> = {
  intro: ["spoken"],
  betting: ["scene", "bet", "deal"],
  playing: ["stand"],
  bank: ["reveal"],
  narration: ["chance", "spoken", "close"],
  epilogue: ["spoken"],
};

/** One click by whoever is awaited: bet the blind, borrow only by need, stand, let chance pick, and speak. */
export async function playOnce(players: Player[]): Promise<void> {
  await inStep(players);
  const phase = (await players[0]?.phase()) ?? "";
  if (await clickFirst(players, CAUTIOUS[phase] ?? [])) return;
  for (const player of players) {
    const short = (await player.page.locator(".rnvp-mine.rnvp-awaited").count()) > 0;
    if (short && (await player.can("borrow"))) return player.click("borrow");
  }
  throw new Error(`Nobody has a move in the ${phase} phase.`);
}

/** Plays cautiously until the table is in one of these phases. */
export async function playUntil(players: Player[], ...phases: string[]): Promise<void> {
  await inStep(players);
  while (!phases.includes((await players[0]?.phase()) ?? "")) {
    await playOnce(players);
    await inStep(players);
  }
}
