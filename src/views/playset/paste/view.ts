// The paste field of the editor, with what was understood of it. Nothing changes until that is confirmed.
import { SUITS } from "../../../engine/cards.ts";
import { BOUNDS } from "../../../story/bounds.ts";
import { digest } from "../../../story/digest.ts";
import { type Playset, textIn } from "../../../story/playset.ts";
import { type Button, button } from "../../common/buttons.ts";
import { DRAFTS, type Drafts } from "../../common/drafts.ts";
import type { PlaysetIntent } from "../../common/intent.ts";
import { type CardView, cardView } from "../../common/labels.ts";
import { type Say, count, dotted, list } from "../../common/say.ts";
import { type ThemeChange, changesOf, partName } from "./changes.ts";
import { MEANINGS, type Meaning, THEME_PARTS } from "./columns.ts";
import { PASTE_BOUNDS, type PasteFault, type Pasted, readPaste } from "./paste.ts";
import { SEPARATORS, type Separator } from "./rows.ts";

const FAULTS_SHOWN = 5;
// `Object.keys` forgets their type.
const SEPARATOR_NAMES = Object.keys(SEPARATORS) as Separator[];

const short = (text: string, most = 40): string =>
  text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, "")}…` : text;

export const pasteFaultText = (t: Say, { fault, row, text }: PasteFault): string =>
  t(`Paste.${fault}`, { ...BOUNDS, ...PASTE_BOUNDS, row, text: short(text) });

export interface Paste extends Pasted {
  changes: ThemeChange[];
  separator: Separator | undefined;
  /** Where a correction is kept. It lasts only as long as the text that it was made for. */
  draftOf(choice: number | "separator"): string;
}

/** What the paste field of the playset `key` holds. Null while it is blank. */
export function pasteOf(t: Say, key: string, playset: Playset, drafts: Drafts): Paste | null {
  const text = drafts[DRAFTS.playset(key, "paste")] ?? "";
  if (text.trim() === "") return null;
  const stem = DRAFTS.playset(key, `paste.${digest(text)}`);
  const separator = SEPARATOR_NAMES.find((one) => one === drafts[`${stem}.separator`]);
  const draftOf: Paste["draftOf"] = (choice) =>
    [stem, ...(choice === "separator" ? [] : [separator]), choice].join(".");
  const meanings = Array.from({ length: PASTE_BOUNDS.columns }, (_, column) =>
    MEANINGS.find((one) => one === drafts[draftOf(column)]),
  );
  const pasted = readPaste(text, t.lang, { separator, meanings });
  return { ...pasted, changes: changesOf(t.lang, playset, pasted.themes), separator, draftOf };
}

/** Every filled cell that would go nowhere is announced here. */
function leftOut(t: Say, { columns, above }: Pasted): string[] {
  const quoted = (texts: string[]): string =>
    list(
      t,
      texts.map((text) => t("Paste.Quoted", { text: short(text) })),
    );
  const unused = columns.filter(({ meaning }) => meaning === "none").map(({ heading, sample }) => heading || sample);
  return [
    unused.length > 0 ? count(t, "Paste.Unused", unused.length, { names: quoted(unused) }) : [],
    above.length > 0 ? t("Paste.Skipped", { text: short(dotted(...above), 200) }) : [],
  ].flat();
}

/** How many cards would change, and what would be left out. */
export function pasteSummary(t: Say, paste: Paste): string {
  const counts = (["added", "replaced"] as const).flatMap((kind) => {
    const { length } = paste.changes.filter((change) => change.kind === kind);
    return length > 0 ? count(t, `Paste.Count.${kind}`, length) : [];
  });
  return [...(counts.length > 0 ? counts : [t("Paste.Same")]), ...leftOut(t, paste)].join(" ");
}

interface Choice {
  id: string;
  label: string;
  sample: string;
  draft: string;
  value: string;
  options: { value: string; name: string }[];
}

export interface PasteView {
  draft: string;
  value: string;
  /** What choosing in a list does, and what dropping a file does. */
  onChoice: string;
  onDrop: string;
  buttons: Button[];
  choices: Choice[];
  faults: string[];
  summary: string;
  cards: { card: CardView; kind: string; texts: { name: string; text: string; old: string; kept: boolean }[] }[];
}

function meaningName(t: Say, meaning: Meaning): string {
  if (meaning === "card") return t("Pack.Column.Card");
  if (meaning === "rank") return t("Pack.Column.Rank");
  if (meaning === "suit") return t("Pack.Column.Suit");
  if (meaning === "none" || meaning === "unknown") return t(`Paste.Meaning.${meaning}`);
  if (meaning === "label" || meaning === "bright" || meaning === "dark") return partName(t, meaning);
  return t("Paste.Meaning.grid", { suit: t(`Card.Suit.${meaning}`) });
}

function choicesOf(t: Say, paste: Paste): Choice[] {
  const { columns, faults, separator } = paste;
  const isGrid = columns.some(({ meaning }) => SUITS.some((suit) => suit === meaning));
  const offered = MEANINGS.filter((one) => isGrid || !SUITS.some((suit) => suit === one));
  const ofColumns = columns.map(({ index, meaning, heading, sample }, place) => ({
    id: `rnvp-paste-column-${index}`,
    label: short(heading) || t("Paste.Column", { n: place + 1 }),
    sample: short(sample, 60),
    draft: paste.draftOf(index),
    value: meaning,
    options: offered
      .filter((one) => one !== "unknown" || one === meaning)
      .map((value) => ({ value, name: meaningName(t, value) })),
  }));
  // Rows of very different lengths can mislead Papa Parse, and then no card is found.
  if (!separator && !faults.some(({ fault }) => fault === "noCards" || fault === "notACard")) return ofColumns;
  const options = (["found", ...SEPARATOR_NAMES] as const).map((value) => ({
    value,
    name: t(`Paste.Separator.${value}`),
  }));
  const draft = paste.draftOf("separator");
  const label = t("Paste.Separator.Label");
  return [...ofColumns, { id: "rnvp-paste-separator", label, sample: "", draft, value: separator ?? "found", options }];
}

export function pasteView(t: Say, key: string, playset: Playset, drafts: Drafts): PasteView {
  const intent = (does: PlaysetIntent["does"]): PlaysetIntent => ({ type: "playsets", does, key });
  const draft = DRAFTS.playset(key, "paste");
  const paste = pasteOf(t, key, playset, drafts);
  const { faults = [], changes = [] } = paste ?? {};
  const more = faults.length - FAULTS_SHOWN;
  return {
    draft,
    value: drafts[draft] ?? "",
    onChoice: JSON.stringify(intent("save")),
    onDrop: JSON.stringify(intent("dropThemes")),
    buttons: [
      button("playset-lay-out", t("Paste.Apply"), intent("review"), changes.length > 0 ? { look: "primary" } : {}),
      button("playset-open-themes", t("Paste.Open"), intent("openThemes"), { look: "quiet" }),
      button("playset-download-themes", t("Paste.Download"), intent("downloadThemes"), { look: "quiet" }),
    ],
    choices: paste ? choicesOf(t, paste) : [],
    faults: [
      ...faults.slice(0, FAULTS_SHOWN).map((fault) => pasteFaultText(t, fault)),
      ...(more > 0 ? [count(t, "Paste.MoreFaults", more)] : []),
    ],
    summary: paste && faults.length === 0 ? pasteSummary(t, paste) : "",
    cards: changes.map(({ face, kind, texts }) => ({
      card: cardView(t, face),
      kind: t(`Paste.Kind.${kind}`),
      texts: THEME_PARTS.map((part) => {
        const [own, text] = [textIn(t.lang, playset.themes[face]?.[part]), texts[part]];
        return { name: partName(t, part), text: text ?? own, old: text ? own : "", kept: !text };
      }).filter(({ text }) => text),
    })),
  };
}
