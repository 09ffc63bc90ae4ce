import { drawCharacter } from "../../engine/apply.ts";
import { at } from "../../engine/cards.ts";
import { problemRuledOut } from "../../engine/legal.ts";
import { seatAt } from "../../engine/state.ts";
import type { Command } from "../../table/commands/commands.ts";
import { characterRefusal } from "../../table/commands/judge.ts";
import { BOUNDS } from "../../story/bounds.ts";
import { type Character, eveningOf } from "../../table/save/save.ts";
import { NO_PORTRAIT } from "../../views/common/labels.ts";
import { DRAFTS, type Intent, type TextField } from "../../views/common/screen.ts";
import { type Sheet, sheetView } from "../../views/character/sheet.ts";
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
} from "../data/characters.ts";
import { random, session, submit } from "../connection.ts";
import { say, showRefusal } from "../language.ts";
import { drafts, dropDraft } from "./tab-memory.ts";
import { start } from "../tasks.ts";
import { drawNow, templatesLoaded } from "./templates.ts";
import { bindControls } from "./controls.ts";
import { browsePortrait, canBrowse, editOf } from "./editing.ts";
import { morph } from "./morph.ts";

function why(command: Command): string | null {
  const refusal = session()?.refusalOf(command);
  return refusal ? say()(`Refusal.${refusal}`, BOUNDS) : null;
}

/** The last of the earlier games that this Actor played in. */
function pastOf(actor: CharacterActor): Sheet["played"] {
  const save = session()?.save;
  const games = (save ? archives(save) : []).map(({ evening }) => ({ evening, seat: pastSeat(evening, actor) }));
  return games.findLast(({ seat }) => seat >= 0) ?? null;
}

function sheetOf(actor: CharacterActor): Sheet {
  const save = session()?.save;
  const seat = seatOfActor(save, actor);
  const keeper = isKeeper(actor);
  const owner = save && seat !== null ? DRAFTS.seat(save.head.gameId, seat) : actor.id;
  const common = {
    form: { place: `sheet-${actor.id}`, owner, drafts: drafts(), canBrowse: canBrowse() },
    title: actor.name,
    editable: actor.isOwner,
    details: keeper ? { owner: actor.id, text: actor.system.notes } : null,
  };
  if (!save || seat === null) {
    const draw = actor.isOwner ? null : undefined;
    return {
      ...common,
      character: characterOf(actor),
      face: faceOfActor(actor),
      played: pastOf(actor),
      draw,
      sit: keeper ? why(sitCommand(actor)) : undefined,
    };
  }
  const own = seatAt(save.head.game, seat);
  const ruledOut = problemRuledOut(save.head.game, own);
  return {
    ...common,
    character: at(save.story.people, seat),
    face: ruledOut ? null : own.character,
    played: { evening: eveningOf(save), seat },
    draw: keeper && (own.stage === "making" || ruledOut) ? why({ type: "draw", seat }) : undefined,
    sit: keeper && own.presence === "left" ? why(sitCommand(actor)) : undefined,
  };
}

/** A seated character is changed through the table, which then updates the Actor. Any other is changed directly. */
async function describe(actor: CharacterActor, character: Partial<Character>): Promise<boolean> {
  const seat = seatOfActor(session()?.save, actor);
  const refusal = characterRefusal(character);
  if (refusal) showRefusal(refusal);
  else if (seat !== null) submit({ type: "describe", seat, character });
  if (refusal || seat !== null) return false;
  const { name, age, look, portrait } = { ...characterOf(actor), ...character };
  await actor.update({ name: name.trim() || actor.name, img: portrait || NO_PORTRAIT, system: { age, look } });
  return true;
}

async function edit(actor: CharacterActor, field: TextField, text: string): Promise<void> {
  const key = DRAFTS.field(field === "details" ? actor.id : sheetOf(actor).form.owner, field);
  if (!(key in drafts())) return;
  if (field !== "details") {
    if (await describe(actor, editOf(field, text))) dropDraft(key, text);
  } else if (text.length > BOUNDS.details) ui.notifications.warn(say()("Notice.DetailsTooLong", BOUNDS));
  else {
    await actor.update({ system: { notes: text } });
    dropDraft(key, actor.system.notes);
  }
}

async function act(actor: CharacterActor, intent: Intent, value: string): Promise<void> {
  const save = session()?.save;
  const seat = seatOfActor(save, actor);
  if (intent.type === "edit") await edit(actor, intent.field, value);
  else if (intent.type === "portrait") await describe(actor, { portrait: intent.portrait });
  else if (intent.type === "browse") await browsePortrait((portrait) => start(describe(actor, { portrait })));
  else if (intent.type === "takeSeat") submit(sitCommand(actor));
  else if (seat !== null) submit({ type: "draw", seat });
  else {
    const face = drawCharacter(
      (count) => Math.floor(random() * count),
      faceOfActor(actor),
      save?.head.game.ruledOut.problems ?? [],
    );
    await actor.update({ system: cardData(face) });
  }
}

const openSheets = new Set<{ render(): Promise<unknown> }>();

/** A sheet shows the table's story, and Foundry only redraws it for its Actor. */
export function refreshSheets(): void {
  for (const sheet of openSheets) start(sheet.render());
}

export class RienNeVaPlusSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["rnvp-window"],
    position: { width: 620, height: 640 },
    window: { resizable: true },
  };

  protected override async _renderHTML(): Promise<string> {
    await templatesLoaded();
    return "";
  }

  protected override _replaceHTML(_result: string, content: HTMLElement): void {
    const actor = this.document;
    if (!isCharacter(actor)) return;
    if (content.childElementCount === 0) bindControls(content, (intent, value) => start(act(actor, intent, value)));
    const view = sheetView(say(), sheetOf(actor));
    // The X-card takes the story off every part of the screen.
    morph(content, drawNow("sheet", session()?.stop === "x-card" ? { ...view, items: [] } : view) ?? "");
    openSheets.add(this);
  }

  protected override _onClose(options: Parameters<foundry.applications.sheets.ActorSheetV2["_onClose"]>[0]): void {
    openSheets.delete(this);
    super._onClose(options);
  }
}
