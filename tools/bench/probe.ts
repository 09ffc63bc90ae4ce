import type { Data } from "../stand-in/common/data.ts";

/** What one page saw of one move. Times are in milliseconds since 1970, which all the pages share. */
export interface Sighting {
  clicked?: number;
  pending?: number;
  /** Whether the control showed as pending in the first frame after the click. */
  pendingInFrame?: boolean;
  /** When the move was in the DOM, and when the frame that holds it was done. */
  shown?: number;
  painted?: number;
  /** The document writes received, up to the last one that changed the table's window. */
  writes?: number;
}

export interface Probe {
  now(): number;
  /** Starts a new sighting, for the move that brings this revision. */
  watch(revision: number): void;
  seen(): Sighting;
  /** The system's timers and frame callbacks: those waiting, and those that have run. */
  timers(): { waiting: number; fired: number };
  clicks(): number;
  /** Milliseconds since the page last sent anything to the server. */
  silence(): number;
}

interface Writable {
  update(changes: Data, options?: Data): Promise<unknown>;
}

/** The globals of a page that the benchmark uses. The tools are checked without Foundry's types. */
export interface PageGlobals {
  probe: Probe;
  Hooks: { on(name: string, listener: (...values: unknown[]) => void): void };
  game: {
    journal: { get(id: string): Writable };
    socket: {
      emit(channel: string, message: unknown): void;
      on(channel: string, listener: (message: Data) => void): void;
    };
  };
  JournalEntry: { create(data: Data, options: Data): Promise<unknown> };
  ChatMessage: {
    createDocuments(data: Data[], options: Data): Promise<unknown>;
    deleteDocuments(ids: string[]): Promise<unknown>;
  };
}

declare const Hooks: PageGlobals["Hooks"];

/** Runs in each page before any other script, so it can use nothing from outside itself. */
function install(): void {
  const now = (): number => performance.timeOrigin + performance.now();
  const nextFrame = requestAnimationFrame.bind(window);
  let sighting: Sighting = {};
  let observer: MutationObserver | undefined;
  let cause: "write" | "timer" | null = null;
  const writes = new Set<unknown>();
  const waiting = new Set<string>();
  let fired = 0;
  let clicks = 0;

  const track = (start: string, stop: string, family: string): void => {
    // Each of these globals takes a callback first and returns a number, which its partner takes.
    const begin = Reflect.get(window, start) as (...values: unknown[]) => number;
    const end = Reflect.get(window, stop) as (id: number) => void;
    Reflect.set(window, start, (callback: (...values: unknown[]) => void, ...rest: unknown[]): number => {
      // The stand-in and socket.io have timers of their own.
      if (!new Error().stack?.split("\n")[2]?.includes("/systems/")) return begin(callback, ...rest);
      const id = begin(
        (...values: unknown[]) => {
          if (start !== "setInterval") waiting.delete(`${family}${id}`);
          fired += 1;
          cause = "timer";
          callback(...values);
        },
        ...rest,
      );
      waiting.add(`${family}${id}`);
      return id;
    });
    Reflect.set(window, stop, (id: number): void => {
      waiting.delete(`${family}${id}`);
      end(id);
    });
  };
  track("setTimeout", "clearTimeout", "timer");
  track("setInterval", "clearInterval", "timer");
  track("requestAnimationFrame", "cancelAnimationFrame", "frame");
  track("requestIdleCallback", "cancelIdleCallback", "idle");

  let sent = 0;
  const send = Reflect.get(WebSocket.prototype, "send");
  WebSocket.prototype.send = function (data) {
    sent = performance.now();
    send.call(this, data);
  };

  const isPending = (): boolean => document.querySelector('.rnvp-table [aria-busy="true"]') !== null;
  const onClick = (event: MouseEvent): void => {
    if (!event.isTrusted) return;
    clicks += 1;
    if (!observer) return;
    const mine = sighting;
    mine.clicked = performance.timeOrigin + event.timeStamp;
    nextFrame(() => (mine.pendingInFrame = isPending()));
  };
  addEventListener("click", onClick, { capture: true });

  let hooked = false;
  const countWrites = (): void => {
    hooked = true;
    for (const name of [
      "JournalEntry",
      "JournalEntryPage",
      "ChatMessage",
      "Cards",
      "Card",
      "Actor",
      "User",
      "Setting",
    ]) {
      for (const action of ["create", "update", "delete"]) {
        // The hooks of one request share its options.
        Hooks.on(action + name, (...values) => {
          if (observer) writes.add(values.at(-2));
          cause = "write";
        });
      }
    }
  };

  const probe: Probe = {
    now,
    watch(revision) {
      const table = document.querySelector<HTMLElement>(".rnvp-table");
      if (!table) throw new Error("The table's window is closed.");
      if (!hooked) countWrites();
      const mine: Sighting = (sighting = {});
      writes.clear();
      cause = null;
      observer = new MutationObserver(() => {
        const time = now();
        if (mine.clicked && isPending()) mine.pending ??= time;
        if (cause === "write") mine.writes = writes.size;
        if (mine.shown || Number(table.dataset.rev) < revision) return;
        mine.shown = time;
        nextFrame(() => setTimeout(() => (mine.painted = now())));
      });
      observer.observe(table, { subtree: true, childList: true, attributes: true, characterData: true });
    },
    seen() {
      observer?.disconnect();
      observer = undefined;
      return sighting;
    },
    timers: () => ({ waiting: waiting.size, fired }),
    clicks: () => clicks,
    silence: () => performance.now() - sent,
  };
  Reflect.set(window, "probe", probe);
}

/** `tsx` wraps named functions in `__name`, which a page lacks. */
export const PROBE = `globalThis.__name = (work) => work; (${install.toString()})();`;
