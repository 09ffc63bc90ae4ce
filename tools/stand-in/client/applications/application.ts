// Wiki, api/applicationv2, and the types of client/applications/api/application.
import { asData, type Data } from "../../common/data.ts";
import { h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { unmodelled, unmodelledForSystem } from "../strict.ts";
import { closePage, onlyInV14, openPage, pageOf } from "./detached.ts";
import { readForm, type FormOptions } from "./form.ts";
import { buildFrame, onDrag, place, type Frame, type Position } from "./frame.ts";
import { Lifecycle } from "./lifecycle.ts";
import { mergeOptions, type Configuration } from "./options.ts";

/** Open windows, by id. */
export const instances = new Map<string, ApplicationV2>();

let lastId = 0;
let topmost = 100;

/** From the class itself up to ApplicationV2. */
function lineage(Class: object): { name: string; DEFAULT_OPTIONS?: Data }[] {
  const parent = Reflect.getPrototypeOf(Class);
  return typeof Class === "function" && parent ? [Class, ...(Class === ApplicationV2 ? [] : lineage(parent))] : [];
}

export class ApplicationV2 extends Lifecycle {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  readonly options: Configuration;
  readonly #id: string;
  #position: Position;
  #element: HTMLElement | undefined;
  #frame: Frame | undefined;
  #rendered = false;
  /** The detached browser window that it is in. */
  #windowId: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    const defaults = lineage(new.target).filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const layers = [...defaults.reverse().map((Class) => Class.DEFAULT_OPTIONS ?? {}), options];
    // The base defaults give every key of a Configuration.
    this.options = Object.freeze(layers.reduce(mergeOptions, {})) as unknown as Configuration;
    if ("controls" in this.options.window) unmodelledForSystem("window.controls");
    this.#id = this.options.id.replace("{id}", String(++lastId));
    this.#position = this.options.position;
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return label(this.options.window.title);
  }

  get element(): HTMLElement | undefined {
    return this.#element;
  }

  get window(): (Frame & { windowId: string | undefined }) | undefined {
    return this.#frame && { ...this.#frame, windowId: this.#windowId };
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  /** False while a render is under way: the state is then RENDERING (types, ApplicationV2.RENDER_STATES). */
  get rendered(): boolean {
    return this.#rendered;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  get position(): Position {
    return this.#position;
  }

  /** Renders and closings of one window wait for each other. Without `force`, a closed window stays closed. */
  render(options: Data | boolean = {}, more: Data = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = this.#frame = undefined;
      this.#rendered = false;
      instances.delete(this.id);
      this.#moveTo(undefined);
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  setPosition(position: Partial<Position> = {}): Position {
    if (!this.#element) throw new Error(`${this.id} cannot be positioned before it is rendered.`);
    if (this.options.window.positioned) this.#position = place(this.#element, { ...this.#position, ...position });
    return this.#position;
  }

  bringToFront(): void {
    if (!this.#element) throw new Error(`${this.id} cannot be brought to the front before it is rendered.`);
    if (this.#element.style.zIndex !== String(topmost)) this.#element.style.zIndex = String(++topmost);
  }

  minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
    return Promise.resolve();
  }

  maximize(): Promise<void> {
    if (this.minimized) this.#element?.classList.remove("minimized");
    return Promise.resolve();
  }

  detachWindow(): Promise<this> {
    onlyInV14("detachWindow");
    return this.#enqueue(() => {
      if (this.#element) openPage(this.id, this.#element.getBoundingClientRect(), () => void this.close());
      this.#moveTo(this.id);
    });
  }

  attachWindow(): Promise<this> {
    onlyInV14("attachWindow");
    return this.#enqueue(() => this.#moveTo(undefined));
  }

  /** Anything else that a detached window opens appears in the main one. */
  renderChild(child: ApplicationV2, options: Data = {}): Promise<ApplicationV2> {
    onlyInV14("renderChild");
    child.#moveTo(this.#windowId);
    return child.render({ force: true, ...options });
  }

  #moveTo(windowId: string | undefined): void {
    const left = this.#windowId;
    if (windowId === left) return;
    this.#windowId = windowId;
    if (this.#element) pageOf(windowId).body.append(this.#element);
    if (left !== this.id) return;
    for (const child of instances.values()) if (child.#windowId === left) void child.close();
    closePage(left);
  }

  #enqueue(task: () => Promise<void> | void): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: Data): Promise<void> {
    const isFirstRender = !this.#element;
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return;
    options.isFirstRender = isFirstRender;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#rendered = false;
    try {
      const result = await this._renderHTML(context, options);
      const element = this.#element ?? this.#build();
      this._replaceHTML(result, this.#frame?.content ?? element, options);
      if (isFirstRender) this._insertElement(element);
      instances.set(this.id, this);
    } finally {
      this.#rendered = this.#element !== undefined;
    }
    // The title is read once, unless a render names a new one.
    const { title = isFirstRender ? this.title : undefined } = asData(options.window);
    if (this.#frame && typeof title === "string") this.#frame.title.textContent = title;
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    // A configured "auto" is applied again after every render (foundryvtt issues 11904 and 12130).
    const auto = Object.entries(this.options.position).filter(([, size]) => size === "auto");
    if (isFirstRender || options.position || auto.length > 0)
      this.setPosition({ ...Object.fromEntries(auto), ...asData(options.position) });
    // Forcing restores a minimised window (foundryvtt issue 6951). No source says that it raises an open one.
    if (options.force && this.#frame) await this.maximize();
    if (isFirstRender && this.#frame) this.bringToFront();
    await this._postRender(context, options);
  }

  /** Hooks are named after each class of the chain, so a minified name breaks them. */
  #callHooks(verb: string, ...values: unknown[]): void {
    for (const { name } of lineage(this.constructor)) Hooks.callAll(`${verb}${name}`, this, ...values);
  }

  #build(): HTMLElement {
    const { tag, classes, window, form } = this.options;
    const element = (this.#element = h(tag, { id: this.id, class: classes.join(" ") }));
    element.addEventListener("click", (event: Event) => {
      // Not `instanceof`: a detached window has classes of its own.
      const target = (event.target as Element).closest<HTMLElement>("[data-action]");
      if (target) this.#act(event as MouseEvent, target);
    });
    if (element instanceof HTMLFormElement) {
      element.addEventListener("submit", (event) => void this.#submit(event, element));
      element.addEventListener("change", (event) => this._onChangeForm(form, event));
    }
    if (!window.frame) return element;
    const { header, resize } = (this.#frame = buildFrame(element, window));
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    header.addEventListener("dblclick", () => void (this.minimized ? this.maximize() : this.minimize()));
    onDrag(element, header, ({ left, top }, dx, dy) => this.setPosition({ left: left + dx, top: top + dy }));
    if (resize) {
      onDrag(element, resize, ({ width, height }, dx, dy) =>
        this.setPosition({ width: width + dx, height: height + dy }),
      );
    }
    return element;
  }

  /** Core takes these action names before a window's own. */
  #act(event: MouseEvent, target: HTMLElement): void {
    const { action = "" } = target.dataset;
    const handler = this.options.actions[action];
    if (action === "close") void this.close();
    else if (action === "detach") void (this.#windowId === this.id ? this.attachWindow() : this.detachWindow());
    else if (["tab", "toggleControls", "attach"].includes(action)) unmodelled(`Core's own action "${action}"`);
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }

  async #submit(event: Event, form: HTMLFormElement): Promise<void> {
    event.preventDefault();
    await this.options.form.handler?.call(this, event, form, readForm(form));
    if (this.options.form.closeOnSubmit) await this.close();
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange && this.form) void this.#submit(event, this.form);
  }

  _insertElement(element: HTMLElement): void {
    document.getElementById(element.id)?.remove();
    pageOf(this.#windowId).body.append(element);
  }
}
