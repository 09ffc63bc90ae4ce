import type { Face } from "../../engine/cards.ts";
import type { Character } from "../../story/evening.ts";
import type { Story } from "../../story/gate.ts";
import type { Prompts } from "../../story/prompts.ts";
import type { Entry } from "../chronicle/entries.ts";
import { type Button, button } from "../common/buttons.ts";
import { ageText } from "../common/labels.ts";
import type { Say } from "../common/say.ts";
import {
  type CharacterForm,
  type DrawnCard,
  type Field,
  type Form,
  characterForm,
  characterStory,
  drawnCard,
  fieldView,
} from "./character.ts";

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
  played: { story: Story; seat: number } | null;
  /** For a character that is in no game. */
  prompts: Prompts;
  /** Why the card cannot be drawn, or a seat taken; undefined where it is not offered at all. */
  draw?: string | null;
  sit?: string | null;
}

export interface SheetView {
  lang: string;
  title: string;
  character: Character;
  age: string;
  drawn: DrawnCard | null;
  /** The content warning names hard subjects, so the X-card hides it too. */
  warns: boolean;
  form: CharacterForm;
  editable: boolean;
  details: Field | null;
  entries: Entry[];
  buttons: Button[];
}

export function sheetView(t: Say, sheet: Sheet): SheetView {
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
    age: ageText(t, sheet.character.age),
    drawn: drawnCard(t, played?.story ?? sheet.prompts, face, played?.story.people[played.seat]?.problem),
    warns: !sheet.prompts.hidden.stopped,
    form: characterForm(t, form, sheet.character),
    editable: sheet.editable,
    details: details && fieldView(t, { ...form, owner: details.owner }, "details", details.text),
    entries: played ? characterStory({ t, story: played.story }, played.seat) : [],
    buttons,
  };
}
