import { type Button, button } from "../common/buttons.ts";
import type { Screen } from "../common/screen.ts";

export interface TitleField extends Button {
  draft: string;
  value: string;
  placeholder: string;
}

export const titleDraft = (gameId: string): string => `title-${gameId}`;

/** Null for someone who may not name this game. */
export function titleField(screen: Screen, gameId: string, saved: string, placeholder: string): TitleField | null {
  if (screen.refusalOf({ type: "entitle", gameId, title: "" })) return null;
  const draft = titleDraft(gameId);
  const field = button("game-title", screen.t("Games.Title"), { type: "saveTitle", gameId });
  return { ...field, draft, value: screen.drafts[draft] ?? saved, placeholder };
}
