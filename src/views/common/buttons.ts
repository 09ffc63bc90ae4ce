import type { Command } from "../../table/commands/commands.ts";
import type { Intent } from "./intent.ts";
import { refusalText } from "./labels.ts";
import type { Local } from "./local.ts";
import type { Screen } from "./screen.ts";

export interface Button {
  /** Unique in its window, and the same from one drawing to the next, so that focus stays on it. */
  id: string;
  label: string;
  intent: string;
  detail?: string;
  look?: "primary" | "quiet" | "link" | "switch" | "x";
  /** The label's language, where it is not the reader's. */
  lang?: string;
  /** Why it is disabled. */
  why?: string | null;
  pending?: boolean;
  /** For a toggle. */
  pressed?: "true" | "false";
}

export type Extras = Omit<Partial<Button>, "id" | "label" | "intent" | "pressed"> & { on?: boolean };

export function button(id: string, label: string, intent: Intent, { on, ...extras }: Extras = {}): Button {
  const pressed = on === undefined ? undefined : on ? "true" : "false";
  return { id: `rnvp-${id}`, label, intent: JSON.stringify(intent), pressed, ...extras };
}

export const localButton = (id: string, label: string, set: Partial<Local>, extras?: Extras): Button =>
  button(id, label, { type: "local", set }, extras);

/** Whether this screen is waiting to hear of a command of this type. */
export const isPending = ({ pending }: Screen, type: Command["type"]): boolean =>
  pending.some((command) => command.type === type);

export function whyNot(screen: Screen, command: Command): string | null {
  const refusal = screen.refusalOf(command);
  return refusal && refusalText(screen.t, refusal);
}

/** A button for a command, disabled with the very reason that the authority would give. */
export function commandButton(
  screen: Screen,
  id: string,
  label: string,
  command: Command,
  extras: Extras = {},
): Button {
  const made = button(id, label, command, extras);
  const pending = screen.pending.some((other) => JSON.stringify(other) === made.intent);
  return { ...made, pending, why: extras.why ?? whyNot(screen, command) };
}

/** The same, or nothing where the command would be refused. */
export function offered(screen: Screen, id: string, label: string, command: Command, extras?: Extras): Button[] {
  return screen.refusalOf(command) ? [] : [commandButton(screen, id, label, command, extras)];
}
