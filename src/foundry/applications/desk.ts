import type { Local } from "../../views/common/local.ts";
import type { Screen } from "../../views/common/screen.ts";

/** What an intent may see of the table's window, and do to it. */
export interface Desk {
  window: foundry.applications.api.ApplicationV2.Any;
  screen: Screen | null;
  set(local: Partial<Local>): void;
  focus(id: string): void;
  skipReveal(): void;
}
