import type { Command } from "../table/commands/commands.ts";
import type { Refusal } from "../table/commands/refusals.ts";
import { Session } from "../table/sync/session.ts";
import type { Viewer } from "../views/common/screen.ts";
import { broadcast, listen } from "./channel.ts";
import { rollDice } from "./data/dice.ts";
import { writesTo } from "./data/write-hooks.ts";
import { SYSTEM_ID, TABLE_ID } from "./ids.ts";
import { recall, remember } from "./applications/page/tab-memory.ts";
import { storedTable, tableDocument, writeTableTo } from "./data/table-document.ts";
import { showRefusal } from "./notices.ts";
import { report } from "./tasks.ts";

export interface Listeners {
  changed(): void;
  applied(command: Command): void;
  mirror(): void;
}

let current: Session | undefined;

/** This tab's session, from `ready` on. */
export const session = (): Session | undefined => current;

export function users(): Viewer[] {
  const table = tableDocument();
  return game.users.map((user) => ({
    id: user.id,
    name: user.name,
    active: user.active,
    isGM: user.isGM,
    canWrite: table?.testUserPermission(user, "OWNER") ?? false,
    color: user.color.css,
  }));
}

const send = (command: Command): Refusal | null => (current ? current.submit(command) : "noTable");

/** Sends a command, and tells the user if it cannot go. */
export function submit(command: Command): Refusal | null {
  const refusal = send(command);
  if (refusal) showRefusal(refusal);
  return refusal;
}

/** Those who wait to hear what became of a command. */
const waiting = new Set<{ asked: string; resolve: (refusal: Refusal | null) => void }>();

/** Sends a command without a word to the user. Resolves to null once it is saved, or to the reason why it is not. */
export function outcomeOf(command: Command): Promise<Refusal | null> {
  return new Promise((resolve) => {
    const waiter = { asked: JSON.stringify(command), resolve };
    waiting.add(waiter);
    const refusal = send(command);
    if (refusal && waiting.delete(waiter)) resolve(refusal);
  });
}

/** Says whether anyone was waiting. */
function tellWaiting(command: Command, refusal: Refusal | null): boolean {
  const told = [...waiting].filter(({ asked }) => asked === JSON.stringify(command));
  for (const waiter of told) if (waiting.delete(waiter)) waiter.resolve(refusal);
  return told.length > 0;
}

export const random = (): number => CONFIG.Dice.randomUniform();

/** Returns what cancels it. */
export function after(milliseconds: number, callback: () => void): () => void {
  const timer = setTimeout(callback, milliseconds);
  return () => clearTimeout(timer);
}

export function connect(listeners: Listeners): void {
  const made = new Session({
    user: game.user.id,
    users,
    read: () => storedTable(),
    write: (update) => writeTableTo(tableDocument(), update),
    ping: () => game.time.sync(),
    send: broadcast,
    random,
    randomId: () => foundry.utils.randomID(),
    now: () => Date.now(),
    rollDice,
    broughtGame: () => game.settings.get(SYSTEM_ID, "brought"),
    after,
    recall: () => recall("outbox"),
    remember: (value) => remember("outbox", value),
    changed: () => listeners.changed(),
    settled(command, refusal) {
      const awaited = tellWaiting(command, refusal);
      if (!refusal) listeners.applied(command);
      else if (!awaited) showRefusal(refusal);
    },
    mirror: () => listeners.mirror(),
    reload: () => foundry.utils.debouncedReload(),
    report,
  });
  current = made;

  const onEntry = (entry: JournalEntry.Implementation): void => {
    if (entry.id === TABLE_ID) made.onDocument();
  };
  for (const hook of writesTo("JournalEntry")) Hooks.on(hook, onEntry);
  for (const hook of ["userConnected", ...writesTo("User")] as const) Hooks.on(hook, () => made.onUsers());
  listen((message, sender) => made.onMessage(message, sender));
  game.socket.on("disconnect", () => made.onDisconnect());
  game.socket.on("connect", () => made.onReconnect());
  for (const event of ["pointermove", "keydown", "focus"])
    window.addEventListener(event, () => made.onStir(), { passive: true });
  made.start();
  if (!game.socket.connected) made.onDisconnect();
}
