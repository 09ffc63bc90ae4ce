import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { sheetView } from "../../../views/character/sheet.ts";
import { SYSTEM_PATH } from "../../../views/common/labels.ts";
import type { DraftBox } from "../../../window/base/memory.ts";
import { start } from "../../../window/base/tasks.ts";
import { bindControls } from "../../../window/drawing/controls.ts";
import { morph } from "../../../window/drawing/morph.ts";
import { isCharacter } from "../../data/characters.ts";
import { SYSTEM_ID } from "../../ids.ts";
import { say } from "../../language.ts";
import { notify } from "../../notices.ts";
import { draw, templatesLoaded } from "../../templates.ts";
import { sheetOf } from "./sheet-data.ts";
import { SheetEdits } from "./sheet-edits.ts";
import { Session } from "../../../table/sync/session.ts";

const { ActorSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;

export const isOurSheet = (app: object | null): boolean => app?.constructor.name === "RienNeVaPlusSheet";

/** A sheet shows the table's story, and Foundry only redraws it for its Actor. */
export function refreshSheets(): void {
  for (const app of foundry.applications.instances.values()) if (isOurSheet(app)) start(app.render());
}

/** Foundry makes each sheet itself, so the class is given what they need. There is no table before `ready`. */
export function registerSheet(running: () => { session: Session; drafts: DraftBox } | undefined): void {
  // Generic in its context, without which the compiler never finishes with the mixin's types.
  class RienNeVaPlusSheet<C extends Context = Context> extends foundry.applications.api.HandlebarsApplicationMixin(
    ActorSheetV2,
  )<C> {
    static override DEFAULT_OPTIONS = {
      classes: ["rnvp-window"],
      position: { width: 620, height: 640 },
      window: { resizable: true },
    };

    static override PARTS = { sheet: { template: `${SYSTEM_PATH}/templates/part.hbs` } };

    #edits: SheetEdits | undefined;

    protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<C> {
      const [context] = await Promise.all([super._prepareContext(options), templatesLoaded()]);
      const [actor, table] = [this.document, running()];
      if (!isCharacter(actor) || !table) return context;
      const { session, drafts } = table;
      const { unsaved, asking } = (this.#edits ??= new SheetEdits(this, session, actor, drafts));
      const view = { ...sheetView(say(), sheetOf(session, actor, drafts.all)), unsaved, asking };
      return Object.assign(context, { drawn: new Handlebars.SafeString(await draw("sheet", view)) });
    }

    /** Foundry puts the part in place the first time. After that it would lose the caret, so it is morphed. */
    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      const [{ sheet }, edits] = [result, this.#edits];
      if (!sheet || !edits) return;
      const { drafts } = edits;
      // More may have been typed since the context was prepared.
      for (const field of sheet.querySelectorAll<HTMLInputElement>("[data-draft]"))
        field.value = field.dataset.value = drafts.all[field.dataset.draft ?? ""] ?? field.dataset.value ?? "";
      if (content.querySelector(":scope > .rnvp")) return morph(content, sheet);
      super._replaceHTML(result, content, options);
      bindControls(content, { act: (intent) => start(edits.act(intent)), refuse: notify, drafts: () => drafts });
    }

    protected override _onClickAction(_event: PointerEvent, { dataset: { action } }: HTMLElement): void {
      if (!this.#edits) return;
      if (action === "saveAgain") start(this.#edits.save());
      if (action === "redraw" || action === "keepCard") start(this.#edits.answer(action === "redraw"));
    }

    protected override _onClose(options: Parameters<foundry.applications.sheets.ActorSheetV2["_onClose"]>[0]): void {
      this.#edits = undefined;
      super._onClose(options);
    }
  }

  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, RienNeVaPlusSheet, {
    types: ["character"],
    makeDefault: true,
    label: "RNVP.Character.Sheet",
  });
}
