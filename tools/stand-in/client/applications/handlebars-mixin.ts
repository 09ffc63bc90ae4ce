// Wiki, api/applicationv2.
import { asData, type Data } from "../../common/data.ts";
import { parseHTML } from "../dom.ts";
import { onlyOptions } from "../strict.ts";
import type { ApplicationV2 } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
}

/** Scroll comes back for `scrollable`, and focus for an id or a name. Unsaved text and the caret are lost. */
function swap(prior: Element, next: Element, { scrollable = [] }: Part): void {
  const within = (root: Element, selector: string): Element | null => (selector ? root.querySelector(selector) : root);
  const scrolls = scrollable.map((selector) => ({ selector, top: within(prior, selector)?.scrollTop ?? 0 }));
  const focused = prior.querySelector(":focus");
  const key = ["id", "name"].find((name) => focused?.getAttribute(name));
  // Chromium fires `change` as it removes an edited field, which would save the text after all.
  prior.addEventListener("change", (event) => event.stopPropagation());
  prior.replaceWith(next);
  if (key) next.querySelector<HTMLElement>(`[${key}="${CSS.escape(focused?.getAttribute(key) ?? "")}"]`)?.focus();
  for (const { selector, top } of scrolls) within(next, selector)?.scrollTo({ top });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    /** Not merged along the class chain. */
    static PARTS: Record<string, Part> = {};

    get #parts(): Record<string, Part> {
      // TypeScript types `constructor` as a bare Function.
      return (this.constructor as typeof HandlebarsApplication).PARTS;
    }

    override _configureRenderOptions(options: Data): void {
      super._configureRenderOptions(options);
      options.parts ??= Object.keys(this.#parts);
    }

    _preparePartContext(partId: string, context: Data): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Data, options: Data): Promise<Data> {
      const rendered: Data = {};
      for (const [id, part] of Object.entries(this.#parts)) {
        if (![options.parts].flat().includes(id)) continue;
        onlyOptions("a template part", part, ["template", "templates", "scrollable", "classes"]);
        await loadTemplates(part.templates ?? []);
        const { children } = parseHTML(
          await renderTemplate(part.template, await this._preparePartContext(id, context)),
        );
        const [root] = children;
        if (!root || children.length > 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
        root.setAttribute("data-application-part", id);
        root.classList.add(...(part.classes ?? []));
        rendered[id] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement): void {
      for (const [id, part] of Object.entries(this.#parts)) {
        const next = asData(result)[id];
        if (!(next instanceof Element)) continue;
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) swap(prior, next, part);
        else content.append(next);
      }
    }
  };
}
