import { type Button, button } from "../common/buttons.ts";
import type { Screen } from "../common/screen.ts";
import { DRAFTS } from "../common/drafts.ts";

export interface TitleField extends Button {
  draft: string;
  value: string;
  placeholder: string;
}

/** Null for someone who may not name this game. */
export function titleField(screen: Screen, gameId: string, saved: string, placeholder: string): TitleField | null {
  if (screen.refusalOf({ type: "renameGame", gameId, title: "" })) return null;
  const draft = DRAFTS.title(gameId);
  const field = button("game-title", screen.t("Games.Title"), { type: "saveTitle", gameId });
  return { ...field, draft, value: screen.drafts[draft] ?? saved, placeholder };
}
