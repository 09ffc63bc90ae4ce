import { SYSTEM_PATH } from "../views/labels.ts";
import { shield } from "../views/shield.ts";

const PARTIALS = [
  "bank",
  "bar",
  "betting",
  "button",
  "card",
  "character-form",
  "chronicle-closing",
  "chronicle-opening",
  "chronicle",
  "dock",
  "items",
  "limits",
  "lobby",
  "maker",
  "note-bar",
  "options",
  "panel",
  "prompt-lines",
  "prompt",
  "round",
  "seats",
  "stage",
];
const PAGES = ["table", "sheet", "chat", "journal", "export", "self-check"] as const;

export type Page = (typeof PAGES)[number];

const compiled = new Map<Page, Handlebars.TemplateDelegate>();
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const partials = PARTIALS.map((name) => [`rnvp-${name}`, `${SYSTEM_PATH}/templates/parts/${name}.hbs`] as const);
  const [pages] = await Promise.all([
    Promise.all(PAGES.map(async (page) => [page, await getTemplate(`${SYSTEM_PATH}/templates/${page}.hbs`)] as const)),
    loadTemplates(Object.fromEntries(partials)),
  ]);
  for (const [page, template] of pages) compiled.set(page, template);
}

export const templatesLoaded = (): Promise<void> => (loading ??= load());

/** For hooks that cannot wait. Undefined until the templates have loaded. */
export const drawNow = (page: Page, data: object): string | undefined => compiled.get(page)?.(data);

/** For HTML that the world keeps, and so every client holds: without the templates' indentation, and shielded. */
export const drawStored = async (page: Page, data: object): Promise<string> =>
  shield((await draw(page, data)).replace(/>\s*\n\s*</g, "> <"));

export async function draw(page: Page, data: object): Promise<string> {
  await templatesLoaded();
  return drawNow(page, data) ?? "";
}
