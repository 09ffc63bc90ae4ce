import { RANKS, SUITS } from "../../engine/cards.ts";
import { BOUNDS } from "../../story/bounds.ts";

const { NumberField, StringField } = foundry.data.fields;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the model's types are inferred from it
const schema = () => ({
  /** With `problem`, the character card. Blank until it is drawn. */
  suit: new StringField({ required: true, blank: true, initial: "", choices: [...SUITS] }),
  problem: new StringField({ required: true, blank: true, initial: "", choices: [...RANKS] }),
  age: new NumberField({
    required: true,
    nullable: true,
    initial: null,
    integer: true,
    min: BOUNDS.youngest,
    max: BOUNDS.oldest,
  }),
  look: new StringField({ required: true, blank: true, initial: "" }),
  /** Details yet to be revealed. Plain text. */
  notes: new StringField({ required: true, blank: true, initial: "" }),
});

export class CharacterModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
