import type { Telling } from "../../../story/gate.ts";
import { NO_PORTRAIT, nameOf } from "../../common/labels.ts";
import { seatProblem } from "../../common/prompts.ts";
import type { Screen } from "../../common/screen.ts";
import { epilogue } from "./epilogue.ts";
import type { Asking, PromptView } from "./prompt.ts";
import { debtScene } from "./scene.ts";
import { introduction, setting, theme, wandering } from "./talk.ts";

/** A loan is told from one's seat, while the betting goes on. */
const ASKINGS: Record<Telling["kind"], ((screen: Screen, telling: Telling) => Asking) | null> = {
  intro: introduction,
  theme,
  free: theme,
  setting,
  wander: wandering,
  scene: debtScene,
  epilogue,
  loan: null,
};

/** Whoever is telling something now. `noted` says that this screen's note field is on their telling. */
export function speakerView(screen: Screen, noted: boolean): PromptView | null {
  const { t, story } = screen;
  const telling = story.onStage;
  const asking = telling && ASKINGS[telling.kind]?.(screen, telling);
  if (!telling || !asking) return null;
  const { id, seat, note } = telling;
  return {
    ...asking,
    key: id,
    speaker: {
      name: nameOf(story, seat),
      portrait: story.people[seat]?.portrait || NO_PORTRAIT,
      about: seatProblem(t, story, seat),
    },
    dense: asking.lines.length > 1 || asking.title !== undefined,
    said: noted ? "" : note,
  };
}
