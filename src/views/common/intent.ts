import type { Character } from "../../story/evening.ts";
import type { Limit } from "../../story/limits.ts";
import type { Command } from "../../table/commands/commands.ts";
import type { TextField } from "./drafts.ts";
import type { Local, NoteTarget } from "./local.ts";

/** What a GM does with the playset that has this key, or with none. `index` is a character's place in it. */
export interface PlaysetIntent {
  type: "playsets";
  does:
    | "pick"
    | "copy"
    | "download"
    | "delete"
    | "import"
    | "replace"
    | "save"
    | "review"
    | "paste"
    | "openThemes"
    | "dropThemes"
    | "downloadThemes"
    | "backdrop"
    | "addCharacter"
    | "removeCharacter";
  key: string;
  index?: number;
}

/** What is done with a game as a whole. */
export type KeepingIntent =
  | { type: "download"; gameId: string; format: "md" | "html" | "json" }
  | { type: "chooseGameFile" }
  | { type: "saveTitle"; gameId: string };

/** What each table does in its own way, or not at all: a command, or something that reaches outside the window. */
export type TableIntent =
  | Command
  | { type: "takeSeat" }
  | { type: "browse" }
  | { type: "downloadSave" }
  | { type: "startAfresh" }
  | { type: "sheet"; seat: number }
  | { type: "practice"; step: "begin" | "next" | "again" | "leave" }
  | KeepingIntent
  | PlaysetIntent;

/** What a control asks for: a command for the table, or something for this screen alone. */
export type Intent =
  | TableIntent
  | { type: "local"; set: Partial<Local> }
  | { type: "rules" | "skipReveal" | "hideHints" }
  | { type: "reload" }
  | ({ type: "saveNote" } & NoteTarget)
  /** With no telling, it is the one chosen in the list. */
  | ({ type: "writeNote" } & NoteTarget)
  /** Posts the open page, and with `finish` ends that seat's turn. */
  | { type: "post"; seat: number; finish: boolean }
  | { type: "reuseDraft" }
  | { type: "saveGuest" }
  | { type: "saveLimit"; kind: Limit["kind"] }
  | { type: "saveCorrection"; seat: number }
  | { type: "edit"; field: TextField }
  | { type: "portrait"; portrait: Character["portrait"] }
  | { type: "language"; lang: string };
