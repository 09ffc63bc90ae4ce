// Which first-time lines this person has been given. It is kept in their browser, and outlasts the game.
import * as v from "valibot";

const lesson = v.picklist([
  "betting",
  "playing",
  "narration",
  "bright",
  "dark",
  "tie",
  "shared",
  "loan",
  "blind",
  "again",
]);
export type Lesson = v.InferOutput<typeof lesson>;

export const taught = v.object({
  /** The latest comes last. */
  said: v.array(lesson),
  /** When the latest was said. It stays on the screen for as long as that moment lasts. */
  moment: v.string(),
});
export type Taught = v.InferOutput<typeof taught>;

export const NOTHING_TAUGHT: Taught = { said: [], moment: "" };
