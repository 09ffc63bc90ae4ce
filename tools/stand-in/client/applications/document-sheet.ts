// Types, client/applications/api/document-sheet.
import { asText, expand, getProperty, type Data } from "../../common/data.ts";
import { packs } from "../compendium.ts";
import type { Document } from "../documents/document.ts";
import { sheets } from "../documents/registry.ts";
import { currentUser } from "../documents/user.ts";
import { label } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import { boot } from "../state.ts";
import { onlyOptions, strict } from "../strict.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormValues } from "./form.ts";

async function submit(this: DocumentSheetV2, event: Event, form: HTMLFormElement, values: FormValues): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, values));
}

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement))
    throw new Error("The editImage action is available only for img elements.");
  const path = target.dataset.edit ?? "";
  const current = asText(getProperty(this.document._source, path));
  await new FilePicker({ current, callback: (file) => this.document.update({ [path]: file }) }).browse();
}

export class DocumentSheetV2<D extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["sheet"],
    tag: "form",
    actions: { editImage },
    form: { handler: submit },
  };

  readonly #document: D;

  constructor(options: { document: D }) {
    super({ id: `${new.target.name}-${options.document.uuid.replaceAll(".", "-")}`, ...options });
    this.#document = options.document;
  }

  get document(): D {
    return this.#document;
  }

  override get title(): string {
    const { documentName, name, _source } = this.document;
    return documentName === "Actor" ? `${label(`TYPES.Actor.${asText(_source.type)}`)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.visible;
  }

  get isEditable(): boolean {
    return this.document.isOwner && !packs.get(this.document.pack ?? "")?.locked;
  }

  override _canRender(): false | undefined {
    if (this.isVisible) return undefined;
    notifications.warn("You do not have permission to view this document.");
    return false;
  }

  override _configureRenderOptions(options: Data): void {
    options.window ??= { title: this.title };
  }

  override _prepareContext(): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return Promise.resolve({ document, source: document._source, editable, user: currentUser(), rootId });
  }

  override _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
    return Promise.resolve();
  }

  override _onRender(): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
    return Promise.resolve();
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.window?.content.querySelectorAll("input, select, textarea, button") ?? []) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, { object }: FormValues): Data {
    return expand(object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, values: FormValues): Data {
    return this._processFormData(event, form, values);
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Document {
    return this.document;
  }
}

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    Sheet: typeof DocumentSheetV2,
    options: { types?: string[] } = {},
  ): void {
    onlyOptions("registerSheet", options, ["types", "makeDefault", "label"]);
    const types = options.types ?? Object.keys(boot.manifest.documentTypes?.[documentName] ?? {});
    for (const type of types) sheets.set(`${documentName}.${type}`, Sheet);
  },
});
