// Types, client/applications/handlebars. Handlebars is a global of the page, as in Foundry.
import type {} from "handlebars";
import { escapeHTML, type Data } from "../../common/data.ts";
import { i18n, label } from "../i18n.ts";
import { ask } from "../socket.ts";
import { onlyOptions, unmodelled } from "../strict.ts";

type Template = HandlebarsTemplateDelegate<unknown>;
interface Call {
  hash: Data;
}

const templates = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  if (!/^(systems|modules)\/.*\.(hbs|html|handlebars)$/.test(path))
    throw new Error(`"${path}" is not the path of a template.`);
  // Over the socket, as the module improved-settings notes of v13 and v14.
  const text = await ask<string | null>("template", path);
  if (text === null) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(text, { preventIndent: true });
}

/** A template is a partial only once it is loaded, under `id` or else its path. */
export async function getTemplate(path: string, id: string = path): Promise<Template> {
  const template = templates.get(path) ?? compile(path);
  templates.set(path, template);
  // Only a template that has loaded is kept.
  template.catch(() => templates.delete(path));
  Handlebars.registerPartial(id, await template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    // Handlebars' own exceptions name no template, and reach a test's log without their message.
    throw new Error(`${path}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

function selectOptions(choices: Record<string, string>, { hash }: Call): Handlebars.SafeString {
  onlyOptions("selectOptions", hash, ["selected", "blank", "localize"]);
  const entries = Object.entries(choices);
  if (typeof hash.blank === "string") entries.unshift(["", hash.blank]);
  const options = entries.map(([value, text]) => {
    const selected = value === String(hash.selected) ? " selected" : "";
    return `<option value="${escapeHTML(value)}"${selected}>${escapeHTML(hash.localize ? label(text) : text)}</option>`;
  });
  return new Handlebars.SafeString(options.join(""));
}

const OTHER_HELPERS = "numberFormat numberInput radioBoxes formInput formGroup editor timeSince".split(" ");

/** Core's helpers and no others. Handlebars adds a last argument of its own to every call. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: (key: string, { hash }: Call) =>
      Object.keys(hash).length > 0 ? i18n.format(key, hash) : i18n.localize(key),
    // Its result is not escaped.
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    object: ({ hash }: Call) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
    selectOptions,
  });
  // Core's helpers also hide template data of the same name.
  for (const name of OTHER_HELPERS) Handlebars.registerHelper(name, () => unmodelled(`The helper ${name}`));
}
