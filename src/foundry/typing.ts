import { seatsOf } from "../table/save/save.ts";
import { Typing } from "../table/sync/typing.ts";
import { broadcast, listen } from "./channel.ts";
import { after, session } from "./connection.ts";

let current: Typing | undefined;

/** Who is writing at the world's table, from `ready` on. */
export const typing = (): Typing | undefined => current;

export function listenForTyping(changed: () => void): void {
  const made = new Typing({
    send: broadcast,
    now: () => Date.now(),
    after,
    changed,
  });
  current = made;
  listen((message, sender) => {
    const head = session()?.save?.head;
    if (head && typeof sender === "string") made.hear(message, seatsOf(head, sender));
  });
}
