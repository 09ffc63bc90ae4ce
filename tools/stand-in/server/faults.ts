import type { Data } from "../common/data.ts";
import type { Request } from "../common/protocol.ts";

export interface Write extends Request {
  /** The user's name. */
  user: string;
  /** The size of `data` as JSON. */
  bytes: number;
}

export interface Message {
  /** The sender's name. */
  user: string;
  payload: Data;
  bytes: number;
}

/** The write is lost, is applied but never answered, or is applied only when its user is restored. */
export type CutMoment = "before" | "after" | "late";

export interface Cut {
  userId: string;
  moment: CutMoment;
  matches: (write: Write) => boolean;
  done: () => void;
}

/** What a test has asked for. It outlives a restart of the server. */
export class Faults {
  latency = 0;
  /** For each dropped user, what to do once they are restored. */
  readonly dropped = new Map<string, (() => void)[]>();
  readonly cuts: Cut[] = [];
  readonly losses: { userId: string; documentName: string }[] = [];
  /** The paths of the templates that will fail once. */
  readonly templates = new Set<string>();
  readonly writeListeners = new Set<(write: Write) => void>();
  readonly messageListeners = new Set<(message: Message) => void>();
}

/** Removes and returns the first entry that matches. */
export function take<T>(list: T[], matches: (entry: T) => boolean): T | undefined {
  const index = list.findIndex(matches);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}
