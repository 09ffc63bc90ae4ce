import type { Face } from "../../engine/cards.ts";
import type { Character, Evening, Words } from "../../table/save/save.ts";
import { button } from "../common/buttons.ts";
import { epilogueItems } from "../chronicle/chronicle.ts";
import { type Item, itemOf } from "../chronicle/entries.ts";
import { NO_PORTRAIT, SYSTEM_PATH, cardView, problemOf, profileOf } from "../common/labels.ts";
import type { Say, View } from "../common/say.ts";
import { DRAFTS, type TextField } from "../common/screen.ts";
import { bookend, storyOf } from "../speeches.ts";
import { hasEntered } from "../../engine/state.ts";

const PORTRAITS = Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(2, "0"));

export function drawnCard(t: Say, words: Words, face: Face | null): View | null {
  return face && { card: cardView(t, face), profile: profileOf(t, face), problem: problemOf(t, words, face) };
}

export interface Form {
  /** Starts the id of each control. */
  place: string;
  /** Whose drafts they are. */
  owner: string;
  drafts: Record<string, string>;
  canBrowse: boolean;
}

export function fieldView(t: Say, { place, owner, drafts }: Form, field: TextField, saved: string): View {
  const draft = DRAFTS.field(owner, field);
  return {
    ...button(`${place}-${field}`, t(`Character.${field}`), { type: "edit", field }),
    draft,
    value: drafts[draft] ?? saved,
  };
}

/** The fields of a character, as both the table and the sheet show them. */
export function characterForm(t: Say, form: Form, { name, age, look, portrait }: Character): View {
  return {
    name: fieldView(t, form, "name", name),
    age: fieldView(t, form, "age", String(age ?? "")),
    look: fieldView(t, form, "look", look),
    portrait: portrait || NO_PORTRAIT,
    portraits: PORTRAITS.map((number) => {
      const src = `${SYSTEM_PATH}/assets/portraits/${number}.svg`;
      const choice = button(
        `${form.place}-portrait-${number}`,
        t(`Portrait.${number}`),
        { type: "portrait", portrait: src },
        { on: src === portrait },
      );
      return { ...choice, src };
    }),
    browse:
      form.canBrowse && button(`${form.place}-browse`, t("Character.Browse"), { type: "browse" }, { look: "quiet" }),
  };
}

/** All that a character has told, the lies marked. */
export function characterStory(t: Say, evening: Evening, seat: number): Item[] {
  const own = evening.game.seats[seat];
  if (!own || !hasEntered(own)) return [];
  const told = [bookend("intro", seat), ...storyOf(evening).filter((speech) => speech.seat === seat)];
  const epilogue = epilogueItems(t, evening).filter((item) => item.id === bookend("epilogue", seat).id);
  const items = [...told.map((speech) => itemOf(t, evening, speech)), ...epilogue];
  // The words that a correction takes back are in this same list, struck through.
  return items.map((item) => ({ ...item, who: "", earlier: "" }));
}
