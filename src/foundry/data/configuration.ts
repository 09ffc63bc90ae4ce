import type { TableUpdate } from "../../table/sync/terms.ts";
import type { Throw } from "./dice.ts";
import type { Flags } from "./flags.ts";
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
    "rien-ne-va-plus.noCanvas": boolean;
    "rien-ne-va-plus.turnedCanvasOff": boolean;
    "rien-ne-va-plus.storedLanguage": string;
    "rien-ne-va-plus.hostLanguage": string;
    "rien-ne-va-plus.deletedMessages": string;
    "rien-ne-va-plus.music": string;
    "rien-ne-va-plus.sheetsMade": number;
    "rien-ne-va-plus.filed": boolean;
    "rien-ne-va-plus.compendiaCopied": boolean;
    "rien-ne-va-plus.told": string;
    "rien-ne-va-plus.themesTable": string;
    "rien-ne-va-plus.problemsTable": string;
    "rien-ne-va-plus.debtsTable": string;
    "rien-ne-va-plus.tablesCopied": boolean;
    "rien-ne-va-plus.tablesChosen": boolean;
  }

  interface FlagConfig {
    Actor: { "rien-ne-va-plus": Flags<"Actor"> };
    User: { "rien-ne-va-plus": Flags<"User"> };
    ChatMessage: { "rien-ne-va-plus": { bulletin?: string; borrower?: string } };
    JournalEntry: {
      "rien-ne-va-plus": Partial<TableUpdate> & {
        playset?: string;
        /** On the entry of past games: its own id, and their records. */
        recordsOf?: string;
        records?: Record<string, string>;
        /** On the chronicles: for each past game, what its pages were last made from. */
        shown?: Record<string, string>;
      };
    };
    JournalEntryPage: { "rien-ne-va-plus": Flags<"JournalEntryPage"> };
    TableResult: { "rien-ne-va-plus": Flags<"TableResult"> };
  }

  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types can only be extended this way
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollStart: (messageId: string | null, about: Throw) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }
}
