import type { TableUpdate } from "../../table/sync/terms.ts";
import type { CharacterModel } from "./character-model.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SystemNameConfig {
    name: "rien-ne-va-plus";
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterModel };
  }

  interface SettingConfig {
    "rien-ne-va-plus.playWithoutGM": boolean;
    "rien-ne-va-plus.hints": boolean;
    "rien-ne-va-plus.animate": boolean;
    "rien-ne-va-plus.sounds": boolean;
    "rien-ne-va-plus.themesTable": string;
    "rien-ne-va-plus.problemsTable": string;
    "rien-ne-va-plus.debtsTable": string;
  }

  interface FlagConfig {
    /** The user that it was made for, and the game that it has played in. */
    Actor: { "rien-ne-va-plus": { user?: string; game?: string } };
    ChatMessage: { "rien-ne-va-plus": { bulletin?: string } };
    JournalEntry: { "rien-ne-va-plus": Partial<TableUpdate> };
    JournalEntryPage: { "rien-ne-va-plus": { game?: string; digest?: string; archive?: string } };
    RollTable: { "rien-ne-va-plus": { table?: string } };
    /** The words that a result was imported with. */
    TableResult: { "rien-ne-va-plus": { name?: string; text?: string } };
  }

  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types can only be extended this way
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }
}
