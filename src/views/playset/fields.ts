// A playset as the editor's fields hold it: one text for each path, such as `title` or `themes.7S.dark`.
import { FACES, RANKS } from "../../engine/cards.ts";
import { DEBT_EVENTS } from "../../engine/schema.ts";
import { BOUNDS, fits } from "../../story/bounds.ts";
import { LIMIT_KINDS } from "../../story/limits.ts";
import { MOST_ENTRIES, type Playset, type Text, textIn } from "../../story/playset.ts";
import { characterRefusal } from "../../table/commands/declared/people.ts";
import type { Drafts } from "../common/drafts.ts";
import type { Say } from "../common/say.ts";
import { STANDARD_COLOURS, isLegible } from "./look.ts";
import { THEME_PARTS } from "./paste.ts";

export interface Slot {
  text: string;
  /** Why this cannot be saved, if it cannot. */
  fault(typed: string): string | null;
  write(typed: string): void;
}

const linesOf = (typed: string): string[] => typed.split("\n").flatMap((line) => line.trim() || []);

/** Each field of a playset. Writing to one changes the playset that was given. */
export function slotsOf(t: Say, playset: Playset): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  const read = (written: Text | undefined): string => textIn(t.lang, written);
  const tooLong = (most: number) => (typed: string) => (fits(typed, most) ? null : t("Playset.TooLong", { n: most }));
  const add = (path: string, written: Text | undefined, fault: Slot["fault"], write: Slot["write"]): void =>
    void slots.set(path, { text: read(written), fault, write });

  /** A line that is left as it was keeps its other languages. */
  function addList(
    path: string,
    entries: Text[],
    most: number,
    write: (lines: Text[]) => void,
    room = (): number => MOST_ENTRIES,
  ): void {
    const fault = (typed: string): string | null =>
      linesOf(typed).length <= room() && linesOf(typed).every((line) => fits(line, most))
        ? null
        : t("Playset.TooMany", { n: MOST_ENTRIES, most });
    add(path, entries.map(read).join("\n"), fault, (typed) =>
      write(linesOf(typed).map((line) => entries.find((entry) => read(entry) === line) ?? line)),
    );
  }

  for (const [part, most] of [
    ["title", BOUNDS.label],
    ["pitch", BOUNDS.scene],
    ["playlist", BOUNDS.label],
  ] as const)
    add(part, playset[part], tooLong(most), (typed) => (playset[part] = typed));
  const badPicture = (portrait: string): string | null => characterRefusal({ portrait }) && t("Playset.BadPicture");
  add("backdrop", playset.backdrop, badPicture, (typed) => (playset.backdrop = typed));
  for (const part of ["accent", "felt"] as const) {
    const fault = (typed: string): string | null => (isLegible(part, typed) ? null : t(`Playset.Illegible.${part}`));
    add(part, playset[part].toLowerCase() || STANDARD_COLOURS[part], fault, (typed) => (playset[part] = typed));
  }
  addList("facts", playset.facts, BOUNDS.note, (lines) => (playset.facts = lines));
  addList("questions", playset.questions, BOUNDS.line, (lines) => (playset.questions = lines));
  for (const kind of LIMIT_KINDS) {
    const others = (): Playset["limits"] => playset.limits.filter((limit) => limit.kind !== kind);
    addList(
      `limits.${kind}`,
      playset.limits.flatMap((limit) => (limit.kind === kind ? [limit.text] : [])),
      BOUNDS.line,
      (lines) => (playset.limits = [...others(), ...lines.map((text) => ({ kind, text }))]),
      () => MOST_ENTRIES - others().length,
    );
  }
  for (const face of FACES)
    for (const part of THEME_PARTS)
      add(
        `themes.${face}.${part}`,
        playset.themes[face]?.[part],
        tooLong(part === "label" ? BOUNDS.label : BOUNDS.line),
        (typed) => {
          playset.themes[face] = { label: "", bright: "", dark: "", ...playset.themes[face], [part]: typed };
        },
      );
  for (const rank of RANKS)
    add(`problems.${rank}`, playset.problems[rank], tooLong(BOUNDS.label), (typed) => (playset.problems[rank] = typed));
  for (const event of DEBT_EVENTS)
    for (const part of ["title", "text"] as const)
      add(
        `debts.${event}.${part}`,
        playset.debts[event]?.[part],
        tooLong(part === "title" ? BOUNDS.label : BOUNDS.scene),
        (typed) => {
          playset.debts[event] = { title: "", text: "", ...playset.debts[event], [part]: typed };
        },
      );
  for (const [index, one] of playset.characters.entries()) {
    const path = `characters.${index}`;
    for (const [part, most] of [
      ["name", BOUNDS.name],
      ["look", BOUNDS.look],
      ["details", BOUNDS.scene],
    ] as const)
      add(`${path}.${part}`, one[part], tooLong(most), (typed) => (one[part] = typed));
    const ageIn = (typed: string): number | null => (typed ? Number(typed) : null);
    const badAge = (typed: string): string | null =>
      characterRefusal({ age: ageIn(typed) }) && t("Refusal.badAge", BOUNDS);
    add(`${path}.age`, String(one.age ?? ""), badAge, (typed) => (one.age = ageIn(typed)));
    add(
      `${path}.card`,
      one.card,
      () => null,
      (typed) => (one.card = FACES.find((face) => face === typed) ?? one.card),
    );
    add(`${path}.portrait`, one.portrait, badPicture, (typed) => (one.portrait = typed));
  }
  return slots;
}

/** Where a field's unsaved text is kept. `key` is the playset's on the shelf. */
export const draftOf = (key: string, path: string): string => `playset:${key}:${path}`;

/** The playset with all that was typed and can be saved, and the drafts that it then holds. A changed text is the same for every reader. */
export function withDrafts(t: Say, key: string, stored: Playset, drafts: Drafts): { playset: Playset; taken: Drafts } {
  const playset = structuredClone(stored);
  const taken: Drafts = {};
  for (const [path, slot] of slotsOf(t, playset)) {
    const draft = drafts[draftOf(key, path)];
    if (draft === undefined || slot.fault(draft.trim())) continue;
    if (draft.trim() !== slot.text) slot.write(draft.trim());
    taken[draftOf(key, path)] = draft;
  }
  return { playset, taken };
}
