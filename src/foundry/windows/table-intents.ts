import { at } from "../../engine/cards.ts";
import { seatAt } from "../../engine/state.ts";
import type { Character } from "../../table/save.ts";
import { DRAFTS, type Intent, type Local, type Screen } from "../../views/screen.ts";
import { downloadChronicle, downloadSave } from "../archives.ts";
import { actorAt, sitCommand } from "../characters.ts";
import { session, submit } from "../connection.ts";
import { SYSTEM_ID } from "../ids.ts";
import { importTable, useTable } from "../own-tables.ts";
import { startAfresh } from "../provision.ts";
import { openRules } from "../rules.ts";
import { drafts, setDraft } from "../tab-memory.ts";
import { browsePortrait, editOf, wholeNumber } from "./editing.ts";

export interface Desk {
  screen: Screen | null;
  set(local: Partial<Local>): void;
  focus(id: string): void;
  skipReveal(): void;
}

/** Does what a control of the table's window asks. */
export async function carryOutIntent(desk: Desk, intent: Intent, value: string): Promise<void> {
  if (intent.type === "reload") return foundry.utils.debouncedReload();
  if (intent.type === "downloadSave") return downloadSave();
  if (intent.type === "startAfresh") return startAfresh();
  const save = session()?.save;
  const { screen } = desk;
  if (!save || !screen) return;
  const { gameId } = screen.head;
  const describe = (character: Partial<Character>): void =>
    void (screen.seat !== null && submit({ type: "describe", seat: screen.seat, character }));
  switch (intent.type) {
    case "local":
      return desk.set(intent.set);
    case "skipReveal":
      return desk.skipReveal();
    case "useTable":
      return useTable(intent.table, value);
    case "importTable":
      return importTable(intent.table);
    case "hideHints":
      return void (await game.settings.set(SYSTEM_ID, "hints", false));
    case "language":
      await game.settings.set("core", "language", intent.lang);
      return foundry.utils.debouncedReload();
    case "rules":
      return openRules(screen.game, screen.stop !== null);
    case "download":
      return downloadChronicle(save, intent.gameId, intent.format);
    case "takeSeat":
      return void submit(sitCommand());
    case "sheet": {
      const sheet = actorAt(save, intent.seat)?.sheet;
      if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
      return;
    }
    case "writeNote":
      desk.set({ noteFor: intent.speech || value });
      return desk.focus(intent.speech ? "rnvp-note" : "rnvp-note-for");
    case "saveNote": {
      const text = drafts()[DRAFTS.note(gameId, intent.speech)];
      if (text !== undefined) submit({ type: "note", speech: intent.speech, text });
      return;
    }
    case "saveLine":
      return void submit({ type: "addLine", kind: intent.kind, text: drafts()[DRAFTS.line] ?? "" });
    case "saveCorrection": {
      const { seat } = intent;
      const typed = (field: "chips" | "debts"): number =>
        wholeNumber(
          drafts()[DRAFTS.field(DRAFTS.seat(gameId, seat), field)] ?? String(seatAt(screen.game, seat)[field]),
        );
      return void submit({ type: "correct", seat, chips: typed("chips"), debts: typed("debts") });
    }
    case "edit": {
      const { field } = intent;
      if (field === "details" || screen.seat === null) return;
      const key = DRAFTS.field(DRAFTS.seat(gameId, screen.seat), field);
      if (!(key in drafts())) return;
      const unchanged = value === String(at(save.story.people, screen.seat)[field] ?? "");
      return unchanged ? setDraft(key, null) : describe(editOf(field, value));
    }
    case "portrait":
      return describe({ portrait: intent.portrait });
    case "browse":
      return browsePortrait((portrait) => describe({ portrait }));
    default:
      submit(intent);
  }
}
