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
import { random, submit } from "../../connection.ts";
import { say } from "../../language.ts";
import { notify, showRefusal } from "../../notices.ts";
import { report, start } from "../../../window/base/tasks.ts";
import { browsePictures } from "../page/file-picker.ts";
import { isFinished, sheetOf } from "./sheet-data.ts";
import type { DraftBox } from "../../../window/base/memory.ts";
import { editOf } from "../../../views/character/typed.ts";
import { Session } from "../../../table/sync/session.ts";

/** Foundry throws for some refusals, and resolves to nothing for others. */
async function update(actor: CharacterActor, changes: Parameters<CharacterActor["update"]>[0]): Promise<void> {
  await actor.update(changes).catch(report);
}

/** A seated character is changed through the table, which then updates the Actor. Any other is changed directly. */
async function describe(session: Session, actor: CharacterActor, character: Partial<Character>): Promise<boolean> {
  const seat = seatOfActor(session.save, actor);
  const refusal =
    seat === null ? characterRefusal(character) : await session.send({ type: "describe", seat, character });
  if (refusal) showRefusal(refusal);
  if (refusal || seat !== null) return !refusal;
  const { name, age, look, portrait } = { ...characterOf(actor), ...character };
  const wanted = { name: name.trim() || actor.name, img: portrait || NO_PORTRAIT, system: { age, look: look.trim() } };
  await update(actor, wanted);
  return actor.name === wanted.name && actor.system.age === age && actor.system.look === wanted.system.look;
}

const FIELDS = ["name", "age", "look", "details"] as const;
/** A save that takes longer than this is worth a word. */
const PATIENCE_MS = 1000;

interface Draft {
  field: (typeof FIELDS)[number];
  key: string;
}

function draftsOf(session: Session, actor: CharacterActor): Draft[] {
  const { owner } = sheetOf(session, actor).form;
  return FIELDS.map((field) => ({ field, key: DRAFTS.field(field === "details" ? actor.id : owner, field) }));
}

async function drawCard(session: Session, actor: CharacterActor): Promise<void> {
  const save = session.save;
  const seat = seatOfActor(save, actor);
  if (seat !== null) {
    submit(session, { type: "draw", seat });
    return;
  }
  const ruledOut = save?.head.game.ruledOut.problems ?? [];
  const face = drawCharacter((count) => Math.floor(random() * count), faceOfActor(actor), ruledOut);
  await actor.update({ system: cardData(face) });
}

/** Lasts for as long as its sheet is open. */
export class SheetEdits {
  /** The sheet is asking whether to draw another card. */
  asking = false;
  /** By draft, the text that was given to be saved a while ago. If the draft still holds it, it has not been. */
  readonly #overdue: Map<string, string>;

  constructor(
    private readonly sheet: foundry.applications.api.ApplicationV2.Any,
    private readonly session: Session,
    private readonly actor: CharacterActor,
    readonly drafts: DraftBox,
  ) {
    // What was typed before a reload, or before the sheet was closed.
    this.#overdue = new Map(Object.entries(drafts.all));
  }

  get unsaved(): boolean {
    const { all } = this.drafts;
    return draftsOf(this.session, this.actor).some(({ key }) => key in all && this.#overdue.get(key) === all[key]);
  }

  async act(intent: Intent): Promise<void> {
    const { sheet, actor } = this;
    if (intent.type === "edit") await this.save(intent.field);
    else if (intent.type === "portrait") await describe(this.session, actor, { portrait: intent.portrait });
    else if (intent.type === "browse")
      await browsePictures(sheet, (portrait) => start(describe(this.session, actor, { portrait })));
    else if (intent.type === "takeSeat") submit(this.session, sitCommand(actor));
    else if (isFinished(this.session, actor)) {
      this.asking = true;
      await sheet.render();
    } else await drawCard(this.session, actor);
  }

  async answer(draw: boolean): Promise<void> {
    if (!this.asking) return;
    this.asking = false;
    start(this.sheet.render());
    if (draw) await drawCard(this.session, this.actor);
  }

  async save(only?: TextField): Promise<void> {
    for (const draft of draftsOf(this.session, this.actor))
      if (!only || draft.field === only) await this.#saveDraft(draft);
  }

  async #saveDraft({ field, key }: Draft): Promise<void> {
    const { sheet, actor, drafts } = this;
    const text = drafts.all[key];
    if (text === undefined) return;
    setTimeout(() => {
      if (drafts.all[key] !== text) return;
      this.#overdue.set(key, text);
      start(sheet.render());
    }, PATIENCE_MS);
    if (field !== "details") {
      if (await describe(this.session, actor, editOf(field, text))) drafts.dropSaved(key, text);
    } else if (!fits(text, BOUNDS.details)) notify(say()("Notice.DetailsTooLong", BOUNDS));
    else {
      await writeDetails(actor, text).catch(report);
      drafts.dropSaved(key, actor.system.notes);
    }
    if (this.#overdue.has(key)) await sheet.render();
  }
}
