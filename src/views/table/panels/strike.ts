import type { NoteTarget } from "../../common/local.ts";
import type { Screen } from "../../common/screen.ts";
import { type StrikeView, strikeView } from "../safety/stop.ts";
import type { PanelContent } from "./panel.ts";

export function strikePanel(screen: Screen, target: NoteTarget): PanelContent<StrikeView> | null {
  const body = strikeView(screen, target);
  return body && { title: screen.t("Confirm.strike.Title"), body, asks: true, underXCard: true };
}
