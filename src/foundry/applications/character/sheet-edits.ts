// What is done on a character's sheet.
import { drawCharacter } from "../../../engine/apply.ts";
import { characterRefusal } from "../../../table/commands/declared/people.ts";
import { BOUNDS, fits } from "../../../story/bounds.ts";
import type { Character } from "../../../story/evening.ts";
import { NO_PORTRAIT } from "../../../views/common/labels.ts";
import { DRAFTS, type TextField } from "../../../views/common/drafts.ts";
import type { Intent } from "../../../views/common/intent.ts";
import {
  type CharacterActor,
  cardData,
  characterOf,
  faceOfActor,
  seatOfActor,
  sitCommand,
  writeDetails,
} from "../../data/characters.ts";
import { random, session, submit } from "../../connection.ts";
import { say } from "../../language.ts";
import { notify, showRefusal } from "../../notices.ts";
import { drafts, dropDraft } from "../page/tab-memory.ts";
import { report, start } from "../../tasks.ts";
import { browsePortrait, editOf } from "./editing.ts";
import { isFinished, sheetOf } from "./sheet-data.ts";

/** Foundry throws for some refusals, and resolves to nothing for others. */
async function update(actor: CharacterActor, changes: Parameters<CharacterActor["update"]>[0]): Promise<void> {
  await actor.update(changes).catch(report);
}

/** A seated character is changed through the table, which then updates the Actor. Any other is changed directly. */
async function describe(actor: CharacterActor, character: Partial<Character>): Promise<boolean> {
  const seat = seatOfActor(session()?.save, actor);
  const refusal = characterRefusal(character);
  if (refusal) showRefusal(refusal);
  else if (seat !== null) submit({ type: "describe", seat, character });
  if (refusal || seat !== null) return false;
  const { name, age, look, portrait } = { ...characterOf(actor), ...character };
  const wanted = { name: name.trim() || actor.name, img: portrait || NO_PORTRAIT, system: { age, look: look.trim() } };
  await update(actor, wanted);
  return actor.name === wanted.name && actor.system.age === age && actor.system.look === wanted.system.look;
}

const FIELDS = ["name", "age", "look", "details"] as const;
/** A save that takes longer than this is worth a word. */
const PATIENCE_MS = 1000;

/** By draft, the text that was given to be saved a while ago. If the draft still holds it, it has not been. */
export const overdue = new Map<string, string>();

export function draftKeys(actor: CharacterActor): { field: TextField; key: string }[] {
  const { owner } = sheetOf(actor).form;
  return FIELDS.map((field) => ({ field, key: DRAFTS.field(field === "details" ? actor.id : owner, field) }));
}

export const isOverdue = ({ key }: { key: string }): boolean => key in drafts() && overdue.get(key) === drafts()[key];

async function saveDraft(actor: CharacterActor, { field, key }: { field: TextField; key: string }): Promise<void> {
  const text = drafts()[key];
  if (text === undefined) return;
  setTimeout(() => {
    if (drafts()[key] !== text) return;
    overdue.set(key, text);
    refreshSheets();
  }, PATIENCE_MS);
  if (field !== "details") {
    if (await describe(actor, editOf(field, text))) dropDraft(key, text);
  } else if (!fits(text, BOUNDS.details)) notify(say()("Notice.DetailsTooLong", BOUNDS));
  else {
    await writeDetails(actor, text).catch(report);
    dropDraft(key, actor.system.notes);
  }
  if (overdue.has(key)) refreshSheets();
}

export async function saveDrafts(actor: CharacterActor, only?: TextField): Promise<void> {
  for (const draft of draftKeys(actor)) if (!only || draft.field === only) await saveDraft(actor, draft);
}

/** The characters whose sheet is asking whether to draw another card. */
export const asking = new Set<string>();

export async function drawCard(actor: CharacterActor): Promise<void> {
  const save = session()?.save;
  const seat = seatOfActor(save, actor);
  if (seat !== null) return void submit({ type: "draw", seat });
  const ruledOut = save?.head.game.ruledOut.problems ?? [];
  const face = drawCharacter((count) => Math.floor(random() * count), faceOfActor(actor), ruledOut);
  await actor.update({ system: cardData(face) });
}

export async function act(
  sheet: foundry.applications.api.ApplicationV2.Any,
  actor: CharacterActor,
  intent: Intent,
): Promise<void> {
  if (intent.type === "edit") await saveDrafts(actor, intent.field);
  else if (intent.type === "portrait") await describe(actor, { portrait: intent.portrait });
  else if (intent.type === "browse") await browsePortrait(sheet, (portrait) => start(describe(actor, { portrait })));
  else if (intent.type === "takeSeat") submit(sitCommand(actor));
  else if (isFinished(actor)) {
    asking.add(actor.id);
    refreshSheets();
  } else await drawCard(actor);
}

export const openSheets = new Set<{ render(): Promise<unknown> }>();

/** A sheet shows the table's story, and Foundry only redraws it for its Actor. */
export function refreshSheets(): void {
  for (const sheet of openSheets) start(sheet.render());
}
