import type { Face } from "../../engine/cards.ts";
import type { Character } from "../../story/evening.ts";
import type { Prompts } from "../../story/prompts.ts";
import { isListed } from "../../story/threads.ts";
import { epilogueEntries } from "../chronicle/chronicle.ts";
import { type Entry, type Reading, entryOf } from "../chronicle/entries.ts";
import { type Button, button } from "../common/buttons.ts";
import { DRAFTS, type TextField } from "../common/drafts.ts";
import { type CardView, NO_PORTRAIT, cardView, portraitPath, profileOf, refusalText } from "../common/labels.ts";
import { problemOf } from "../common/prompts.ts";
import type { PlainKey, Say } from "../common/say.ts";
import type { Text } from "../../story/playset.ts";
import { characterRefusal } from "../../table/commands/declared/people.ts";
import { editOf } from "./typed.ts";

// prettier-ignore
export const PORTRAITS = ["01", "02", "03", "04", "05", "06", "07", "08", "09", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22"] as const;

export interface DrawnCard {
  card: CardView;
  profile: string;
  problem: string;
}

export interface Field extends Button {
  draft: string;
  value: string;
  /** Why what was typed cannot be saved. */
  fault: string | null;
}

export interface CharacterForm extends Record<"name" | "age" | "look", Field> {
  portrait: string;
  portraits: (Button & { src: string })[];
  /** Other ways to a portrait. */
  pictures: Button[];
}

/** Null until a card is drawn, and once its problem is ruled out. */
export function drawnCard(t: Say, gate: Prompts, face: Face | null, own?: Text): DrawnCard | null {
  const problem = gate.problem(face, own);
  return face && problem && { card: cardView(t, face), profile: profileOf(t, face), problem: problemOf(t, problem) };
}

export interface Form {
  /** Starts the id of each control. */
  place: string;
  /** Whose drafts they are. */
  owner: string;
  drafts: Record<string, string>;
  canBrowse: boolean;
  /** For a form at the table. Each control carries it, so none can reach another's character. */
  seat?: number;
}

export function fieldView(t: Say, { place, owner, drafts, seat = 0 }: Form, field: TextField, saved: string): Field {
  const draft = DRAFTS.field(owner, field);
  const value = drafts[draft] ?? saved;
  const refusal = field === "details" ? null : characterRefusal(editOf(field === "player" ? "name" : field, value));
  return {
    ...button(`${place}-${field}`, t(`Character.${field}`), { type: "edit", seat, field }),
    draft,
    value,
    fault: refusal && refusalText(t, refusal),
  };
}

/** The fields of a character, as both the table and the sheet show them. */
export function characterForm(t: Say, form: Form, { name, age, look, portrait }: Character): CharacterForm {
  const { place, seat = 0 } = form;
  const other = (id: string, key: PlainKey, type: "browse" | "ownPicture"): Button =>
    button(`${place}-${id}`, t(key), { type, seat }, { look: "link" });
  return {
    name: fieldView(t, form, "name", name),
    age: fieldView(t, form, "age", String(age ?? "")),
    look: fieldView(t, form, "look", look),
    portrait: portrait || NO_PORTRAIT,
    portraits: PORTRAITS.map((number) => {
      const src = portraitPath(number);
      const choice = button(
        `${place}-portrait-${number}`,
        t(`Portrait.${number}`),
        { type: "portrait", seat, portrait: src },
        { on: src === portrait },
      );
      return { ...choice, src };
    }),
    pictures: [
      ...(form.seat === undefined ? [] : [other("own-picture", "Character.OwnPicture", "ownPicture")]),
      ...(form.canBrowse ? [other("browse", "Character.Browse", "browse")] : []),
    ],
  };
}

/** All that a character has told, the lies marked. */
export function characterStory(reading: Reading, seat: number): Entry[] {
  const { story } = reading;
  const told = story.all.filter((one) => one.seat === seat && one.kind !== "epilogue" && isListed(story, one));
  const entries = [...told.map((one) => entryOf(reading, one)), ...epilogueEntries(reading, seat)];
  // The words that a correction takes back are in this same list, struck through.
  return entries.map((entry) => ({ ...entry, who: "", earlier: "" }));
}
