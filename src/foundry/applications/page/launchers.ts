import { SYSTEM_ID } from "../../ids.ts";
import { say } from "../../language.ts";

// The value of KeyboardManager.MODIFIER_KEYS.SHIFT, which the types brand.
const SHIFT = "Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;

/** T and X are in the same place on AZERTY and QWERTY. Both need Shift: a single key may be someone's push-to-talk. */
export function registerKeys(open: () => void, pressXCard: () => void): void {
  const keys = { open: { key: "KeyT", act: open }, xCard: { key: "KeyX", act: pressXCard } };
  for (const [action, { key, act }] of Object.entries(keys)) {
    game.keybindings.register(SYSTEM_ID, action, {
      name: `RNVP.Keys.${action}.Name`,
      hint: `RNVP.Keys.${action}.Hint`,
      editable: [{ key, modifiers: [SHIFT] }],
      // Shift+T is also Foundry's key for targeting several tokens, of which this game has none.
      precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY,
      onDown() {
        act();
        return true;
      },
    });
  }
}

function launcher(parent: Element, className: string, act: () => void): HTMLButtonElement {
  const button = parent.ownerDocument.createElement("button");
  button.type = "button";
  button.className = className;
  button.addEventListener("click", act);
  return button;
}

/** Two buttons, so that the table and the X-card are at hand with the window closed. On a low screen the last tabs are out of sight, so they come first. */
export function addSidebarButtons(sidebar: HTMLElement, open: () => void, pressXCard: () => void): void {
  const menu = sidebar.querySelector("nav.tabs > menu");
  if (!menu || menu.querySelector(".rnvp-launcher")) return;
  const buttons = [
    ["open", open],
    ["xCard", pressXCard],
  ] as const;
  menu.classList.add("rnvp-tabs");
  const first = menu.firstElementChild;
  for (const [action, act] of buttons) {
    const button = launcher(menu, `ui-control plain icon rnvp-launcher rnvp-launcher-${action}`, act);
    button.title = button.ariaLabel = say()(`Keys.${action}.Name`);
    const item = menu.ownerDocument.createElement("li");
    item.append(button);
    menu.insertBefore(item, first);
  }
}

/** A second way in, which does not depend on how the tabs are laid out. */
export function addDirectoryButton(directory: HTMLElement, open: () => void): void {
  if (directory.querySelector(".rnvp-open")) return;
  const parent =
    directory.querySelector(".header-actions") ?? directory.querySelector(".directory-header") ?? directory;
  const button = launcher(parent, "rnvp-open", open);
  button.textContent = say()("Keys.open.Name");
  parent.append(button);
}
