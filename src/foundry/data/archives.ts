import * as v from "valibot";
import styles from "../../../styles/export.scss?inline";
import { evening, lines } from "../../table/save/save-schema.ts";
import { type Save, eveningOf } from "../../table/save/save.ts";
import { castOf, chronicleOf } from "../../views/chronicle/chronicle.ts";
import { NO_PORTRAIT } from "../../views/common/labels.ts";
import { markdownOf } from "../../views/chronicle/markdown.ts";
import type { Archive } from "../../views/common/screen.ts";
import { CHRONICLE_ID, LAST_PLACE, SYSTEM_ID, pageId } from "../ids.ts";
import { say } from "../language.ts";
import { bundledPortrait } from "./portraits.ts";
import { storedTable } from "./table-document.ts";
import { draw } from "../applications/templates.ts";

const stored = v.pipe(v.string(), v.parseJson(), v.object({ evening, lines }));

/** An open chronicle or sheet asks at every move, and a world may hold years of games. */
const parsed = new WeakMap<object, { text: string | undefined; found: Archive[] }>();

function archiveIn(page: JournalEntryPage.Implementation): Archive[] {
  const text = page.flags[SYSTEM_ID]?.archive;
  const known = parsed.get(page);
  if (known && known.text === text) return known.found;
  const result = v.safeParse(stored, text);
  const found = result.success ? [result.output] : [];
  parsed.set(page, { text, found });
  return found;
}

const isLastPage = ({ id, flags }: JournalEntryPage.Implementation): boolean =>
  id === pageId(flags[SYSTEM_ID]?.game ?? "", LAST_PLACE);

/** Earlier games, oldest first: those in the journal, and those still on their way to it. */
export function archives(save: Save): Archive[] {
  const pages = game.journal.get(CHRONICLE_ID)?.pages.contents ?? [];
  // A game's own page comes last, so that it prevails over a copy made by the host.
  const kept = [...pages.filter((page) => !isLastPage(page)), ...pages.filter(isLastPage)].flatMap(archiveIn);
  const waiting = save.finished
    .filter(({ game }) => castOf(game).length > 0)
    .map((evening) => ({ evening, lines: save.lines }));
  const all = new Map([...waiting, ...kept].map((archive) => [archive.evening.gameId, archive]));
  return [...all.values()].sort((a, b) => a.evening.started - b.evening.started);
}

/** The file must stand alone, so a bundled portrait goes inside it. Any other picture is left out. */
async function embedded(portrait: string): Promise<string> {
  const bundled = bundledPortrait(portrait) ?? NO_PORTRAIT;
  const response = await fetch(foundry.utils.getRoute(bundled)).catch(() => null);
  return response?.ok ? `data:image/svg+xml,${encodeURIComponent(await response.text())}` : "";
}

export async function downloadChronicle(save: Save, gameId: string, format: "md" | "html"): Promise<void> {
  const t = say();
  const archive = archives(save).find(({ evening }) => evening.gameId === gameId) ?? {
    evening: eveningOf(save),
    lines: save.lines,
  };
  const file = `${t("Chronicle.File", { n: archive.evening.number })}.${format}`;
  if (format === "md") {
    foundry.utils.saveDataToFile(markdownOf(t, archive), "text/markdown", file);
    return;
  }
  const chronicle = chronicleOf(t, archive);
  const cast = await Promise.all(
    chronicle.cast.map(async (one) => ({ ...one, portrait: await embedded(one.portrait) })),
  );
  foundry.utils.saveDataToFile(await draw("export", { ...chronicle, cast, styles, lang: t.lang }), "text/html", file);
}

/** The table's document just as it is stored, whether or not it can be read. */
export function downloadSave(): void {
  foundry.utils.saveDataToFile(JSON.stringify(storedTable(), null, 2), "application/json", `${SYSTEM_ID}-save.json`);
}
