import type { Face } from "../../engine/cards.ts";
import { type Character, type Evening, NO_WORDS } from "../../table/save/save.ts";
import { type Button, button } from "../common/buttons.ts";
import { type Form, characterForm, characterStory, drawnCard, fieldView } from "./character.ts";
import type { Say, View } from "../common/say.ts";

export interface Sheet {
  form: Form;
  /** The name to show while the character has none. */
  title: string;
  character: Character;
  face: Face | null;
  editable: boolean;
  /** Null for anyone but the character's own player. */
  details: { owner: string; text: string } | null;
  /** The game that the character is in, or was. */
  played: { evening: Evening; seat: number } | null;
  /** Why the card cannot be drawn, or a seat taken; undefined where it is not offered at all. */
  draw?: string | null;
  sit?: string | null;
}

export function sheetView(t: Say, sheet: Sheet): View {
  const { form, face, details, played } = sheet;
  const buttons: Button[] = [];
  if (sheet.draw !== undefined) {
    buttons.push(
      button(
        `${form.place}-draw`,
        t(face ? "Character.Redraw" : "Character.Draw"),
        { type: "draw", seat: 0 },
        { why: sheet.draw },
      ),
    );
  }
  if (sheet.sit !== undefined)
    buttons.push(
      button(`${form.place}-sit`, t("Character.Sit"), { type: "takeSeat" }, { why: sheet.sit, look: "primary" }),
    );
  return {
    lang: t.lang,
    title: sheet.character.name || sheet.title,
    character: sheet.character,
    age: sheet.character.age && t("Story.Age", { n: sheet.character.age }),
    drawn: drawnCard(t, played?.evening.words ?? NO_WORDS, face),
    form: characterForm(t, form, sheet.character),
    editable: sheet.editable,
    details: details && fieldView(t, { ...form, owner: details.owner }, "details", details.text),
    items: played ? characterStory(t, played.evening, played.seat) : [],
    buttons,
  };
}
