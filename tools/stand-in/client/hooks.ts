import { checkHookName } from "./generations.ts";
import { strict, unmodelledForSystem } from "./strict.ts";

type Listener = (...values: unknown[]) => unknown;

const DOCUMENTS =
  "User|Setting|Folder|Actor|Cards?|JournalEntry(Page)?|RollTable|TableResult|ChatMessage|Macro|Playlist(Sound)?";
/** Core hooks that are fired here, and hooks of packages, which have a dot or belong to Dice So Nice. */
const FIRED = new RegExp(
  `^(init|i18nInit|setup|ready|userConnected|pauseGame|passCards|collapseSidebar|clientSettingChanged|(render|close)[A-Z].*|diceSoNice.*|.*\\..*|` +
    `(preCreate|preUpdate|preDelete|create|update|delete)(${DOCUMENTS}))$`,
);

const listeners = new Map<string, { id: number; listener: Listener; once: boolean }[]>();
let lastId = 0;

function on(name: string, listener: Listener, { once = false } = {}): number {
  checkHookName(name);
  if (!FIRED.test(name)) unmodelledForSystem(`The hook ${name}`);
  listeners.set(name, [...(listeners.get(name) ?? []), { id: ++lastId, listener, once }]);
  return lastId;
}

function off(name: string, which: number | Listener): void {
  listeners.set(name, listeners.get(name)?.filter(({ id, listener }) => id !== which && listener !== which) ?? []);
}

/** Listeners are not awaited, and one that throws does not stop the others (API, Hooks). */
function run(name: string, values: unknown[], stoppable: boolean): boolean {
  for (const { id, listener, once } of listeners.get(name) ?? []) {
    if (once) off(name, id);
    try {
      if (listener(...values) === false && stoppable) return false;
    } catch (error) {
      console.error(`Error thrown in a listener of the hook ${name}:`, error);
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (name: string, listener: Listener): number => on(name, listener, { once: true }),
  call: (name: string, ...values: unknown[]): boolean => run(name, values, true),
  callAll: (name: string, ...values: unknown[]): boolean => run(name, values, false),
});
