import { io } from "socket.io-client";
import { channelOf } from "../common/packages.ts";
import { packages } from "./packages.ts";
import { boot, session } from "./state.ts";
import { strict, unmodelled } from "./strict.ts";

type Listener = (...values: unknown[]) => void;

/**
 * Foundry uses socket.io too (wiki, api/sockets), so its own behaviour gives the faults: what is emitted while
 * disconnected is sent on reconnection, and an acknowledgement that was awaited at the cut never comes.
 */
export const connection = io({
  path: `${boot.prefix}/socket.io`,
  transports: ["websocket"],
  autoConnect: false,
  auth: (send) => send({ userId: session.userId }),
  reconnectionDelay: 500,
  reconnectionDelayMax: 2000,
});

/** Not `emitWithAck`, which rejects at a disconnection where an interrupted update must stay pending. */
export function ask<T>(event: string, payload?: unknown): Promise<T> {
  return new Promise((resolve) => connection.emit(event, payload, resolve));
}

function known(event: string): string {
  const events = [...packages.map(channelOf), "connect", "disconnect"];
  return events.includes(event) ? event : unmodelled(`The socket event "${event}"`);
}

export const socket = strict("game.socket", {
  on: (event: string, listener: Listener): void => void connection.on(known(event), listener),
  off: (event: string, listener?: Listener): void => void connection.off(known(event), listener),
  emit: (event: string, ...values: unknown[]): void => void connection.emit(known(event), ...values),
  get connected(): boolean {
    return connection.connected;
  },
});
