// Types, client/documents/macro.
import { escapeHTML, type Data } from "../../common/data.ts";
import type { DocumentName } from "../../common/protocol.ts";
import { notifications, showError } from "../notifications.ts";
import { session } from "../state.ts";
import { unmodelled } from "../strict.ts";
import { Document } from "./document.ts";
import { currentUser, type User } from "./user.ts";

export class Macro extends Document {
  static override documentName: DocumentName = "Macro";
  declare readonly type: string;
  declare readonly command: string;

  static override beforeCreate(source: Data): Promise<Data> {
    return Promise.resolve({ ...source, author: session.userId });
  }

  get canExecute(): boolean {
    return this.canUserExecute(currentUser());
  }

  /** LIMITED is enough, also inside a compendium (foundryvtt issue 6823). */
  canUserExecute(user: User): boolean {
    return this.testUserPermission(user, "LIMITED") && (this.type !== "script" || user.can("MACRO_SCRIPT"));
  }

  /** The command is the body of an async function. A refusal or a failure is shown, and gives undefined. */
  async execute(scope: Data = {}): Promise<unknown> {
    if (this.type !== "script") unmodelled("Running a chat macro");
    if (!this.canExecute) {
      notifications.warn(`You do not have permission to execute Macro "${escapeHTML(this.name)}".`);
      return undefined;
    }
    const names = { speaker: {}, actor: null, token: null, character: null, scope, ...scope };
    try {
      // eslint-disable-next-line @typescript-eslint/no-implied-eval -- Running stored text is what a macro is for.
      const script = new Function(...Object.keys(names), `return (async () => {\n${this.command}\n})();`);
      return await Reflect.apply(script, this, Object.values(names));
    } catch (error) {
      showError(error);
      return undefined;
    }
  }
}
