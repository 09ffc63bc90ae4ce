import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { drawCharacter } from "../../engine/apply.ts";
import { at } from "../../engine/cards.ts";
import { problemRuledOut } from "../../engine/legal.ts";
import { seatAt } from "../../engine/state.ts";
import type { Command } from "../../table/commands/commands.ts";
import { characterRefusal } from "../../table/commands/declared/people.ts";
import { BOUNDS, fits } from "../../story/bounds.ts";
import { type Character, type Evening, NO_WORDS } from "../../story/evening.ts";
import { NO_PORTRAIT, SYSTEM_PATH } from "../../views/common/labels.ts";
import { DRAFTS, type TextField } from "../../views/common/drafts.ts";
import type { Intent } from "../../views/common/intent.ts";
import { type Sheet, sheetView } from "../../views/character/sheet.ts";
import { NOTHING_RULED_OUT } from "../../engine/state.ts";
import { Prompts } from "../../story/gate.ts";
import { storyOf } from "../../views/common/screen.ts";
import { archives } from "../data/archives.ts";
import {
  type CharacterActor,
  cardData,
  characterOf,
  faceOfActor,
  isCharacter,
  isKeeper,
  pastSeat,
  seatOfActor,
  sitCommand,
  writeDetails,
} from "../data/characters.ts";
import { random, session, submit } from "../connection.ts";
import { say, showRefusal } from "../language.ts";
import { drafts, dropDraft } from "./tab-memory.ts";
import { report, start } from "../tasks.ts";
import { draw, templatesLoaded } from "./templates.ts";
import { bindControls } from "./controls.ts";
import { browsePortrait, canBrowse, editOf } from "./editing.ts";
import { morph } from "./morph.ts";
import { flagsOf } from "../data/actor-flags.ts";
import { shelf } from "../data/shelf.ts";

function why(command: Command): string | null {
  const refusal = session()?.refusalOf(command);
  return refusal ? say()(`Refusal.${refusal}`, BOUNDS) : null;
}

const isStopped = (): boolean => session()?.stop === "x-card";

/** The last of the earlier games that this Actor played in. */
function pastOf(actor: CharacterActor): Sheet["played"] {
  const save = session()?.save;
  const played = (evening: Evening | undefined): boolean => evening !== undefined && pastSeat(evening, actor) >= 0;
  const past = save && [shelf.game(flagsOf(actor).game ?? ""), ...archives(save)].findLast(played);
  return save && past ? { story: storyOf(save, isStopped(), past), seat: pastSeat(past, actor) } : null;
}

function sheetOf(actor: CharacterActor): Sheet {
  const save = session()?.save;
  const seat = seatOfActor(save, actor);
  const keeper = isKeeper(actor);
  const owner = save && seat !== null ? DRAFTS.seat(save.head.gameId, seat) : actor.id;
  const common = {
    form: { place: `sheet-${actor.id}`, owner, drafts: drafts(), canBrowse: canBrowse() },
    title: actor.name,
    prompts: new Prompts(
      { words: NO_WORDS, playset: null },
      { ruledOut: save?.head.game.ruledOut ?? NOTHING_RULED_OUT, stopped: isStopped() },
    ),
    editable: actor.isOwner,
    details: keeper ? { owner: actor.id, text: actor.system.notes } : null,
  };
  if (!save || seat === null) {
    return {
      ...common,
      character: characterOf(actor),
      face: faceOfActor(actor),
      played: pastOf(actor),
      draw: actor.isOwner ? null : undefined,
      sit: keeper && !actor.pack ? why(sitCommand(actor)) : undefined,
    };
  }
  const own = seatAt(save.head.game, seat);
  const ruledOut = problemRuledOut(save.head.game, own);
  return {
    ...common,
    character: at(save.story.people, seat),
    face: ruledOut ? null : own.character,
    played: { story: storyOf(save, isStopped()), seat },
    draw: keeper && (own.stage === "making" || ruledOut) ? why({ type: "draw", seat }) : undefined,
    sit: keeper && own.presence === "left" ? why(sitCommand(actor)) : undefined,
  };
}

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
const overdue = new Map<string, string>();

function draftKeys(actor: CharacterActor): { field: TextField; key: string }[] {
  const { owner } = sheetOf(actor).form;
  return FIELDS.map((field) => ({ field, key: DRAFTS.field(field === "details" ? actor.id : owner, field) }));
}

const isOverdue = ({ key }: { key: string }): boolean => key in drafts() && overdue.get(key) === drafts()[key];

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
  } else if (!fits(text, BOUNDS.details)) ui.notifications.warn(say()("Notice.DetailsTooLong", BOUNDS));
  else {
    await writeDetails(actor, text).catch(report);
    dropDraft(key, actor.system.notes);
  }
  if (overdue.has(key)) refreshSheets();
}

async function saveDrafts(actor: CharacterActor, only?: TextField): Promise<void> {
  for (const draft of draftKeys(actor)) if (!only || draft.field === only) await saveDraft(actor, draft);
}

/** The characters whose sheet is asking whether to draw another card. */
const asking = new Set<string>();

async function drawCard(actor: CharacterActor): Promise<void> {
  const save = session()?.save;
  const seat = seatOfActor(save, actor);
  if (seat !== null) return void submit({ type: "draw", seat });
  const ruledOut = save?.head.game.ruledOut.problems ?? [];
  const face = drawCharacter((count) => Math.floor(random() * count), faceOfActor(actor), ruledOut);
  await actor.update({ system: cardData(face) });
}

/** A character that has a card, and a name or a past, is not rewritten by one click. */
function isFinished(actor: CharacterActor): boolean {
  const { face, character, played } = sheetOf(actor);
  const past = played !== null && seatOfActor(session()?.save, actor) === null;
  return face !== null && (character.name !== "" || past);
}

async function act(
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

const openSheets = new Set<{ render(): Promise<unknown> }>();

/** A sheet shows the table's story, and Foundry only redraws it for its Actor. */
export function refreshSheets(): void {
  for (const sheet of openSheets) start(sheet.render());
}

const { ActorSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;

// Generic in its context, without which the compiler never finishes with the mixin's types.
export class RienNeVaPlusSheet<C extends Context = Context> extends foundry.applications.api.HandlebarsApplicationMixin(
  ActorSheetV2,
)<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["rnvp-window"],
    position: { width: 620, height: 640 },
    window: { resizable: true },
  };

  static override PARTS = { sheet: { template: `${SYSTEM_PATH}/templates/part.hbs` } };

  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<C> {
    const [context] = await Promise.all([super._prepareContext(options), templatesLoaded()]);
    const actor = this.document;
    if (!isCharacter(actor)) return context;
    const keys = draftKeys(actor);
    // What was typed before a reload, or before the sheet was closed.
    if (options.isFirstRender) for (const { key } of keys) overdue.set(key, drafts()[key] ?? "");
    const view = { ...sheetView(say(), sheetOf(actor)), unsaved: keys.some(isOverdue), asking: asking.has(actor.id) };
    return Object.assign(context, { drawn: new Handlebars.SafeString(await draw("sheet", view)) });
  }

  /** Foundry puts the part in place the first time. After that it would lose the caret, so it is morphed. */
  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const actor = this.document;
    const { sheet } = result;
    if (!sheet || !isCharacter(actor)) return;
    // More may have been typed since the context was prepared.
    for (const field of sheet.querySelectorAll<HTMLInputElement>("[data-draft]"))
      field.value = field.dataset.value = drafts()[field.dataset.draft ?? ""] ?? field.dataset.value ?? "";
    if (content.querySelector(":scope > .rnvp")) return morph(content, sheet);
    super._replaceHTML(result, content, options);
    bindControls(content, (intent) => start(act(this, actor, intent)));
    openSheets.add(this);
  }

  protected override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    const actor = this.document;
    if (!isCharacter(actor)) return;
    const { action } = target.dataset;
    if (action === "saveAgain") start(saveDrafts(actor));
    if ((action !== "redraw" && action !== "keepCard") || !asking.delete(actor.id)) return;
    refreshSheets();
    if (action === "redraw") start(drawCard(actor));
  }

  protected override _onClose(options: Parameters<foundry.applications.sheets.ActorSheetV2["_onClose"]>[0]): void {
    openSheets.delete(this);
    asking.delete(this.document.id ?? "");
    super._onClose(options);
  }
}
