import * as v from "valibot";
import type { Command } from "../table/commands/commands.ts";
import type { Ports } from "../table/sync/ports.ts";
import { Session } from "../table/sync/session.ts";
import type { Viewer } from "../views/common/screen.ts";
import { broadcast, listen } from "./channel.ts";
import { rollDice } from "./data/dice.ts";
import { writesTo } from "./data/write-hooks.ts";
import { TABLE_ID } from "./ids.ts";
import { storedTable, tableDocument, writeTableTo } from "./data/table-document.ts";
import { showRefusal } from "./notices.ts";
import { after, report } from "../window/base/tasks.ts";
import type { Memory } from "../window/base/memory.ts";
import { holdsRecords, recordStore } from "./data/records.ts";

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

/** Sends a command, and tells the user if it cannot go. */
export function submit(session: Session, command: Command): void {
  void session.send(command).then((refusal) => refusal && showRefusal(refusal));
}

export const random = (): number => CONFIG.Dice.randomUniform();

/** The session hears of the world from now on, and begins with `start`. */
export function connect(memory: Memory, listeners: Pick<Ports, "changed" | "settled" | "mirror">): Session {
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
    records: recordStore,
    after,
    recall: () => memory.recall("outbox", v.unknown()),
    remember: (value) => memory.remember("outbox", value),
    ...listeners,
    reload: () => foundry.utils.debouncedReload(),
    report,
  });

  const onEntry = (entry: JournalEntry.Implementation): void => {
    if (entry.id === TABLE_ID) made.onDocument();
    else if (holdsRecords(entry)) made.onRecords();
  };
  for (const hook of writesTo("JournalEntry")) Hooks.on(hook, onEntry);
  for (const hook of ["userConnected", ...writesTo("User")] as const) Hooks.on(hook, () => made.onUsers());
  listen((message, sender) => made.onMessage(message, sender));
  game.socket.on("disconnect", () => made.onDisconnect());
  game.socket.on("connect", () => made.onReconnect());
  for (const event of ["pointermove", "keydown", "focus"])
    window.addEventListener(event, () => made.onStir(), { passive: true });
  return made;
}
