// A playset as the editor's fields hold it: one text for each path, such as `title` or `themes.7S.dark`.
import { FACES, RANKS } from "../../engine/cards.ts";
import { DEBT_EVENTS } from "../../engine/schema.ts";
import { BOUNDS, fits } from "../../story/bounds.ts";
import { LIMIT_KINDS } from "../../story/limits.ts";
import { MOST_ENTRIES, type Playset, type Text, textIn } from "../../story/playset.ts";
import { characterRefusal, isPicturePath } from "../../table/commands/declared/people.ts";
import { DRAFTS, type Drafts } from "../common/drafts.ts";
import type { Say } from "../common/say.ts";
import { STANDARD_COLOURS, isLegible } from "./look.ts";
import { THEME_PARTS } from "./paste/columns.ts";

export interface Slot {
  text: string;
  /** It has other languages, which writing to it leaves alone. */
  translated: boolean;
  /** Why this cannot be saved, if it cannot. */
  fault(typed: string): string | null;
  write(typed: string): void;
}

const linesOf = (typed: string): string[] => typed.split("\n").flatMap((line) => line.trim() || []);

const isTranslated = (written: Text | undefined): written is Record<string, string> => typeof written === "object";

/** Each field of a playset. Writing to one changes the playset that was given. */
export function slotsOf(t: Say, playset: Playset): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  const read = (written: Text | undefined): string => textIn(t.lang, written);
  const tooLong = (most: number) => (typed: string) => (fits(typed, most) ? null : t("Playset.TooLong", { n: most }));
  const add = (path: string, text: string, fault: Slot["fault"], write: Slot["write"], translated = false): void =>
    void slots.set(path, { text, fault, write, translated });
  /** Emptying a text empties it in every language. */
  const reworded = (written: Text | undefined, typed: string): Text =>
    typed && isTranslated(written) ? { ...written, [t.lang]: typed } : typed;
  const addText = (path: string, written: Text | undefined, most: number, write: (text: Text) => void): void =>
    add(path, read(written), tooLong(most), (typed) => write(reworded(written, typed)), isTranslated(written));

  /** A line that is moved, or reworded where it stands, keeps its other languages. */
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
    const entryFor = (line: string, place: number, lines: string[]): Text =>
      entries.find((entry) => read(entry) === line) ??
      (lines.length === entries.length && !lines.includes(read(entries[place]))
        ? reworded(entries[place], line)
        : line);
    const text = entries.map(read).join("\n");
    add(path, text, fault, (typed) => write(linesOf(typed).map(entryFor)), entries.some(isTranslated));
  }

  for (const [part, most] of [
    ["title", BOUNDS.label],
    ["pitch", BOUNDS.scene],
  ] as const)
    addText(part, playset[part], most, (text) => (playset[part] = text));
  add("playlist", playset.playlist, tooLong(BOUNDS.label), (typed) => (playset.playlist = typed));
  const badPicture = (path: string): string | null => (isPicturePath(path) ? null : t("Playset.BadPicture"));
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
      addText(
        `themes.${face}.${part}`,
        playset.themes[face]?.[part],
        part === "label" ? BOUNDS.label : BOUNDS.line,
        (typed) => {
          playset.themes[face] = { label: "", bright: "", dark: "", ...playset.themes[face], [part]: typed };
        },
      );
  for (const rank of RANKS)
    addText(`problems.${rank}`, playset.problems[rank], BOUNDS.label, (typed) => (playset.problems[rank] = typed));
  for (const event of DEBT_EVENTS)
    for (const part of ["title", "text"] as const)
      addText(
        `debts.${event}.${part}`,
        playset.debts[event]?.[part],
        part === "title" ? BOUNDS.label : BOUNDS.scene,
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
      addText(`${path}.${part}`, one[part], most, (typed) => (one[part] = typed));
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

/** The playset with all that was typed and can be saved, and the drafts that it then holds. */
export function withDrafts(t: Say, key: string, stored: Playset, drafts: Drafts): { playset: Playset; taken: Drafts } {
  const playset = structuredClone(stored);
  const taken: Drafts = {};
  for (const [path, slot] of slotsOf(t, playset)) {
    const draft = drafts[DRAFTS.playset(key, path)];
    if (draft === undefined || slot.fault(draft.trim())) continue;
    if (draft.trim() !== slot.text) slot.write(draft.trim());
    taken[DRAFTS.playset(key, path)] = draft;
  }
  return { playset, taken };
}
