import { session } from "./state.ts";
import { onlyOptions, strict } from "./strict.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Keybinding {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?: (context: object) => unknown;
}

const MODIFIERS = ["Alt", "Control", "Shift"];
export const PRECEDENCE = { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 };

/** Core targets tokens with T and Shift+T (foundryvtt issue 9275). Here it goes first among equals, and keeps the key. */
const TARGET = {
  name: "Target",
  editable: [{ key: "KeyT" }, { key: "KeyT", modifiers: ["Shift"] }],
  onDown: () => true,
};

/** A scene is always active here, and core then takes Tab to cycle through its tokens (foundryvtt issue 8654). */
const CYCLE = {
  name: "Cycle tokens",
  editable: [{ key: "Tab" }, { key: "Tab", modifiers: ["Shift"] }],
  repeat: true,
  onDown: () => true,
};

const registered: Keybinding[] = [TARGET, CYCLE];

const bindingsOf = ({ editable = [], uneditable = [] }: Keybinding): Binding[] => [...editable, ...uneditable];

/** Only during `init`, with keys named by position (types, client/helpers/interaction/client-keybindings). */
function register(_namespace: string, _action: string, data: Keybinding): void {
  if (session.stage !== "init") throw new Error("Keybindings can only be registered during the init hook.");
  const known = ["name", "hint", "editable", "uneditable", "restricted", "repeat", "onDown", "precedence"];
  onlyOptions("a keybinding", data, known);
  for (const modifier of bindingsOf(data).flatMap(({ modifiers = [] }) => modifiers)) {
    if (!MODIFIERS.includes(modifier)) throw new Error(`"${modifier}" is not one of ${MODIFIERS.join(", ")}.`);
  }
  registered.push(data);
  registered.sort((a, b) => (a.precedence ?? PRECEDENCE.NORMAL) - (b.precedence ?? PRECEDENCE.NORMAL));
}

export const keybindings = strict("game.keybindings", { register });

/** No binding fires while a field, or a button inside a form, has the focus (API, KeyboardManager#hasFocus). */
function isTyping(): boolean {
  const element = document.activeElement;
  if (!(element instanceof HTMLElement)) return false;
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

export function listenToKeys(isGM: boolean, onEscape: () => void): void {
  addEventListener("keydown", (event) => {
    if (isTyping()) return;
    const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
    const matches = ({ key, modifiers = [] }: Binding): boolean =>
      key === event.code && Object.entries(held).every(([name, down]) => modifiers.includes(name) === down);
    const context = { event, key: event.code, isAlt: held.Alt, isControl: held.Control, isShift: held.Shift };
    for (const binding of registered) {
      if ((binding.restricted && !isGM) || (event.repeat && !binding.repeat)) continue;
      if (bindingsOf(binding).some(matches) && binding.onDown?.(context)) {
        event.preventDefault();
        return;
      }
    }
    if (event.code !== "Escape") return;
    event.preventDefault();
    onEscape();
  });
}
