import type { Data } from "../../common/data.ts";
import { currentUser } from "../documents/user.ts";
import { button, h } from "../dom.ts";
import { notifications } from "../notifications.ts";
import { ApplicationV2 } from "./application.ts";

/** Takes a typed path: there is no user data to browse here (API, FilePicker). */
export class FilePicker extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "file-picker",
    window: { title: "File Browser" },
    position: { width: 480 },
  };

  readonly #current: string;
  readonly #callback: ((path: string) => unknown) | undefined;

  constructor(options: { current?: string; callback?: (path: string) => unknown } = {}) {
    super(options);
    this.#current = options.current ?? "";
    this.#callback = options.callback;
  }

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  browse(): Promise<this> {
    return this.render({ force: true });
  }

  /** Plain players lack FILES_BROWSE. */
  override _canRender(): false | undefined {
    if (currentUser().can("FILES_BROWSE")) return undefined;
    notifications.error("You do not have permission to browse files.");
    return false;
  }

  override _renderHTML(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    const input = h("input", { type: "text", name: "file", value: this.#current });
    const select = button("Select File", () => {
      this.#callback?.(input.value);
      return this.close();
    });
    content.replaceChildren(h("div", { class: "stand-in-stack" }, h("label", {}, "Selected file", input), select));
  }
}
