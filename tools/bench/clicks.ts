import { setTimeout as sleep } from "node:timers/promises";
import type { Dialog } from "playwright-core";
import type { Face } from "../../src/engine/cards.ts";
import { NAMES, Rehearsal } from "../common/rehearsal.ts";
import { clickFirst } from "../party/play.ts";
import type { Player } from "../party/player.ts";
import { type Figures, sum } from "./figures.ts";
import type { PageGlobals } from "./probe.ts";
import type { Room } from "./room.ts";

declare const { probe }: PageGlobals;
declare const dialogs: Set<Element>;

/** Nobody is dealt 21, which would save a click. */
const CARDS: Face[] = ["9S", "8S", "9H", "8H", "9D", "8D", "9C", "8C", "7S", "7H", "4S"];
const DIALOGS = 'dialog, [role="dialog"], [role="alertdialog"], .application, #rnvp-panel';
const IDLE_MS = 3000;

const addUp = async (players: Player[], count: () => number): Promise<number> =>
  sum(await Promise.all(players.map(({ page }) => page.evaluate(count))));

/** Four seats bet the blind and stand from these screens, while the others watch. The pages count the clicks. */
async function countRound(
  room: Room,
  game: Rehearsal,
  players: Player[],
): Promise<Record<"clicks" | "dialogs", number>> {
  await room.load(game.rig(CARDS).snapshot());
  let native = 0;
  const onDialog = (dialog: Dialog): void => {
    native += 1;
    void dialog.accept();
  };
  for (const player of room.seats) {
    await room.showWindow(player, true);
    player.page.on("dialog", onDialog);
  }
  const observers = await Promise.all(
    room.seats.map(({ page }) =>
      page.evaluateHandle((selector) => {
        const before = new Set(document.querySelectorAll(selector));
        Reflect.set(window, "dialogs", new Set());
        const observer = new MutationObserver(() => {
          for (const element of document.querySelectorAll(selector)) if (!before.has(element)) dialogs.add(element);
        });
        observer.observe(document.body, { subtree: true, childList: true });
        return observer;
      }, DIALOGS),
    ),
  );

  const before = await addUp(room.seats, () => probe.clicks());
  while (await clickFirst(players, ["bet", "deal", "stand", "reveal"]));
  await room.settle();
  for (const player of players)
    if ((await player.phase()) !== "narration") throw new Error(`${player.name} does not see the results.`);
  for (const observer of observers) await observer.evaluate((one) => one.disconnect());
  for (const { page } of room.seats) page.off("dialog", onDialog);
  return {
    clicks: (await addUp(room.seats, () => probe.clicks())) - before,
    dialogs: native + (await addUp(room.seats, () => dialogs.size)),
  };
}

export async function measureClicks(room: Room): Promise<Figures> {
  const apart = await countRound(room, new Rehearsal(room.users.slice(0, 4)).begin(), room.seats.slice(0, 4));
  const shared = new Rehearsal(room.users.slice(0, 1), 2).sit();
  for (const name of NAMES.slice(1, 4)) shared.play({ type: "seatGuest", name });
  const together = await countRound(room, shared.until("betting"), room.seats.slice(0, 1));
  return {
    clicksPerRound: apart.clicks,
    clicksPerRoundOneScreen: together.clicks,
    dialogsPerRound: apart.dialogs + together.dialogs,
  };
}

/** Leaves the table alone, first to end what the last move began, then to see whether anything runs in any page. */
export async function measureIdle({ seats }: Room): Promise<Figures> {
  await sleep(IDLE_MS / 3);
  const running = (): number => document.getAnimations().filter(({ playState }) => playState === "running").length;
  const fired = await addUp(seats, () => probe.timers().fired);
  const animations = await addUp(seats, running);
  await sleep(IDLE_MS);
  return {
    idleTimers: (await addUp(seats, () => probe.timers().fired + probe.timers().waiting)) - fired,
    idleAnimations: Math.max(animations, await addUp(seats, running)),
  };
}
