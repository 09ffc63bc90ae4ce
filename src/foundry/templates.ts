import { once } from "es-toolkit";
import { SYSTEM_PATH } from "../views/common/labels.ts";
import { keepAsTyped } from "../views/common/keep-as-typed.ts";
import type { PlainKey, Say } from "../views/common/say.ts";
import type { SheetView } from "../views/character/sheet.ts";
import type { ChatCard } from "../views/chat/chat.ts";
import type { JournalPage } from "../views/chronicle/chronicle.ts";
import type { SelfCheckView } from "../views/self-check.ts";
import { warn } from "./notices.ts";
import { report } from "../window/base/tasks.ts";
import type { Pages } from "../window/base/pages.ts";

const RETRY_MS = { first: 500, longest: 15_000 };

/** Every template in a folder is a partial, named after its file. */
const PARTIALS = Object.keys(import.meta.glob(["/templates/*/**/*.hbs", "!/templates/web/*"], { query: "?raw" }));
const PAGES = ["table", "sheet", "part", "chat", "journal", "export", "self-check"] as const;

type Page = (typeof PAGES)[number];

/** What each template is given. Foundry draws `part` itself. */
interface Data extends Pages {
  sheet: SheetView & { unsaved: boolean; asking: boolean };
  chat: ChatCard & { fallback?: true };
  journal: JournalPage;
  "self-check": SelfCheckView;
}

const compiled = new Map<Page, Handlebars.TemplateDelegate>();

async function load(): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const partials = PARTIALS.map((path) => [path.replace(/.*\/(.*)\.hbs/, "rnvp-$1"), SYSTEM_PATH + path] as const);
  const [pages] = await Promise.all([
    Promise.all(PAGES.map(async (page) => [page, await getTemplate(`${SYSTEM_PATH}/templates/${page}.hbs`)] as const)),
    loadTemplates(Object.fromEntries(partials)),
  ]);
  for (const [page, template] of pages) compiled.set(page, template);
}

/** Nothing can be shown without them, so a failure is told once and they are asked for until they come. */
async function loadAtLast(): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      await load();
      return;
    } catch (error) {
      if (attempt === 0) report(error);
      if (attempt === 2) warn("Notice.NoTemplates");
    }
    await new Promise((resolve) => setTimeout(resolve, Math.min(RETRY_MS.first * 2 ** attempt, RETRY_MS.longest)));
  }
}

export const templatesLoaded = once(loadAtLast);

/** All that the templates call. */
const HELPERS =
  "if unless each with lookup helperMissing blockHelperMissing localize eq ne lt lte gt gte and or not".split(" ");

/** Any other helper, such as a module's `label` or `title`, would hide our data of the same name, so it is masked. */
function helpersFor(t?: Say): Handlebars.RuntimeOptions["helpers"] {
  const others = Object.keys(Handlebars.helpers).filter((name) => !HELPERS.includes(name));
  // The compiler cannot see inside a template, so a test checks its keys.
  const localize = t && ((key: string, { hash }: { hash: object }) => t(key.slice("RNVP.".length) as PlainKey, hash));
  // The types have no way to mask a helper.
  return { ...Object.fromEntries(others.map((name) => [name, undefined as never])), ...(localize && { localize }) };
}

/** For hooks that cannot wait. Undefined until the templates have loaded. */
export const drawNow = <P extends keyof Data>(page: P, data: Data[P], t?: Say): string | undefined =>
  compiled.get(page)?.(data, { helpers: helpersFor(t) });

/** For HTML that the world keeps, and so every client holds: without the templates' indentation, and kept as typed. */
export const drawStored = async <P extends keyof Data>(page: P, data: Data[P], t?: Say): Promise<string> =>
  keepAsTyped((await draw(page, data, t)).replace(/>\s*\n\s*</g, "> <"));

/** In the language of `t` if it is given, and else in the reader's. */
export async function draw<P extends keyof Data>(page: P, data: Data[P], t?: Say): Promise<string> {
  await templatesLoaded();
  return drawNow(page, data, t) ?? "";
}
