import { SYSTEM_PATH } from "../../views/common/labels.ts";
import { keepAsTyped } from "../../views/common/keep-as-typed.ts";

/** Every template in a folder is a partial, named after its file. */
const PARTIALS = Object.keys(import.meta.glob("/templates/*/**/*.hbs", { query: "?raw" }));
const PAGES = ["table", "sheet", "chat", "journal", "export", "self-check"] as const;

export type Page = (typeof PAGES)[number];

const compiled = new Map<Page, Handlebars.TemplateDelegate>();
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const partials = PARTIALS.map((path) => [path.replace(/.*\/(.*)\.hbs/, "rnvp-$1"), SYSTEM_PATH + path] as const);
  const [pages] = await Promise.all([
    Promise.all(PAGES.map(async (page) => [page, await getTemplate(`${SYSTEM_PATH}/templates/${page}.hbs`)] as const)),
    loadTemplates(Object.fromEntries(partials)),
  ]);
  for (const [page, template] of pages) compiled.set(page, template);
}

export const templatesLoaded = (): Promise<void> => (loading ??= load());

/** For hooks that cannot wait. Undefined until the templates have loaded. */
export const drawNow = (page: Page, data: object): string | undefined => compiled.get(page)?.(data);

/** For HTML that the world keeps, and so every client holds: without the templates' indentation, and kept as typed. */
export const drawStored = async (page: Page, data: object): Promise<string> =>
  keepAsTyped((await draw(page, data)).replace(/>\s*\n\s*</g, "> <"));

export async function draw(page: Page, data: object): Promise<string> {
  await templatesLoaded();
  return drawNow(page, data) ?? "";
}
