// What this user is told in Foundry's notifications. Foundry takes a message as HTML, and ours may hold names.
import type { Refusal } from "../table/commands/refusals.ts";
import { refusalText } from "../views/common/labels.ts";
import type { PlainKey } from "../views/common/say.ts";
import { say } from "./language.ts";

export function inform(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text));
}

export function notify(text: string, permanent = false): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text), { permanent });
}

export const warn = (key: PlainKey): void => notify(say()(key));

export const showRefusal = (refusal: Refusal): void => notify(refusalText(say(), refusal));
