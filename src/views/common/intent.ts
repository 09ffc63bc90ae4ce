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
  /** `anew`: with a new character, even for someone who has one to come back to. */
  | { type: "takeSeat"; anew?: boolean }
  | { type: "browse" | "ownPicture" | "saveDetails"; seat: number }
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
  | { type: "skipReveal" | "hideHints" }
  | { type: "reload" }
  | ({ type: "saveNote" } & NoteTarget)
  /** With no telling, it is the one chosen in the list. */
  | ({ type: "writeNote" } & NoteTarget)
  /** Posts the open page, and with `finish` ends that seat's turn. */
  | { type: "post"; seat: number; finish: boolean }
  | { type: "reuseDraft" }
  | { type: "saveGuest" }
  /** `telling` is the loan that the name is written on. */
  | ({ type: "saveCreditor" } & NoteTarget)
  | { type: "saveEndTime" }
  | { type: "saveLimit"; kind: Limit["kind"] }
  | { type: "saveCorrection"; seat: number }
  | { type: "edit"; seat: number; field: TextField }
  | { type: "portrait"; seat: number; portrait: Character["portrait"] }
  | { type: "language"; lang: string };
