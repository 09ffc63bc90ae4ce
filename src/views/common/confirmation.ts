import type { Intent } from "./intent.ts";
import type { Confirmation, NoteTarget, Panel } from "./local.ts";

/** The one question that the table asks before something is lost. `intent` is what a yes does. */
export const confirmation = (
  what: Confirmation["what"],
  intent: Intent,
  about = "",
  back: Panel | null = null,
): Panel => ({
  name: "confirm",
  what,
  intent: JSON.stringify(intent),
  about,
  back,
});

export const confirmStrike = ({ gameId, telling }: NoteTarget, back: Panel | null = null): Panel =>
  confirmation("strike", { type: "strike", gameId, telling }, `${gameId}/${telling}`, back);
