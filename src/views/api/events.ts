import { type DebtEvent, type Ending, type Phase, endingOf } from "../../engine/state.ts";
import { nameOf } from "../common/labels.ts";
import type { Screen } from "../common/screen.ts";
import { type FloorSnapshot, floorOf } from "./snapshot.ts";

/** What each hook is given. None says who pressed the X-card. */
export interface TableEvents {
  "rnvp.phase": { phase: Phase["name"]; round: number };
  "rnvp.floor": FloorSnapshot;
  "rnvp.loan": { seat: number; name: string; debts: number; dice: number[]; event: DebtEvent | null };
  "rnvp.stop": { kind: "x-card" | "break" };
  "rnvp.ending": { kind: Ending["kind"]; seat: number | null; name: string | null };
}

export type TableEvent = { [Hook in keyof TableEvents]: { hook: Hook; data: TableEvents[Hook] } }[keyof TableEvents];

/** All that a screen is showing, each under a key that lasts for as long as it is the same event. */
function eventsOn(screen: Screen): Map<string, TableEvent> {
  const { game, story } = screen;
  const { round, phase } = game;
  const shown = new Map<string, TableEvent>();
  const add = (event: TableEvent, ...key: unknown[]): void =>
    void shown.set([event.hook, story.gameId, ...key].join(), event);
  // The loan that ends the game closes its round too.
  for (const [index, { seat, debts, dice, event }] of story.record(round)?.loans.entries() ?? [])
    add({ hook: "rnvp.loan", data: { seat, name: nameOf(story, seat), debts, dice: [...dice], event } }, round, index);
  const ending = endingOf(game);
  if (ending)
    add(
      { hook: "rnvp.ending", data: { ...ending, name: ending.seat === null ? null : nameOf(story, ending.seat) } },
      round,
    );
  add({ hook: "rnvp.phase", data: { phase: phase.name, round } }, round, phase.name);
  const floor = floorOf(screen);
  if (floor)
    add(
      { hook: "rnvp.floor", data: floor },
      round,
      phase.name,
      floor.seat,
      floor.kind === "scene" && story.onStage?.nth,
    );
  return shown;
}

/** Follows one screen, and tells each event once. What was already so when the page loaded is no event. */
export class EventWatch {
  #known: Set<string> | null = null;
  #stop: Screen["stop"] | undefined;
  #undos = 0;

  news(screen: Screen): TableEvent[] {
    const { stop, head } = screen;
    const stopped: TableEvent[] =
      stop && this.#stop !== undefined && stop !== this.#stop ? [{ hook: "rnvp.stop", data: { kind: stop } }] : [];
    this.#stop = stop;
    // A stopped screen shows nothing else.
    if (stop) return stopped;
    const shown = eventsOn(screen);
    const undone = head.undos > this.#undos;
    const known = this.#known ?? new Set(shown.keys());
    this.#known = new Set(shown.keys());
    this.#undos = head.undos;
    // An undo into an earlier round shows its loans again, but nobody has borrowed.
    return [...shown].flatMap(([key, event]) =>
      known.has(key) || (undone && event.hook === "rnvp.loan") ? [] : [event],
    );
  }
}
