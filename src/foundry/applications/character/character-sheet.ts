import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { SYSTEM_PATH } from "../../../views/common/labels.ts";
import { sheetView } from "../../../views/character/sheet.ts";
import { isCharacter } from "../../data/characters.ts";
import { say } from "../../language.ts";
import { drafts } from "../page/tab-memory.ts";
import { start } from "../../tasks.ts";
import { draw, templatesLoaded } from "../templates.ts";
import { bindControls } from "../drawing/controls.ts";
import { morph } from "../drawing/morph.ts";
import { sheetOf } from "./sheet-data.ts";
import {
  act,
  draftKeys,
  drawCard,
  isOverdue,
  openSheets,
  overdue,
  refreshSheets,
  saveDrafts,
  asking,
} from "./sheet-edits.ts";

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
