import type { Telling } from "../../../story/gate.ts";
import { localButton } from "../../common/buttons.ts";
import { nameOf, portraitOf } from "../../common/labels.ts";
import { seatProblem } from "../../common/prompts.ts";
import { dotted } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { lettersOn } from "../../writing/letters.ts";
import { openPage, penButtons } from "../../writing/pen.ts";
import { lingering, readMark } from "../../writing/recent.ts";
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

/** Out of its turn, a telling keeps its question and loses its moves. */
function outOfTurn(screen: Screen, asking: Asking, telling: Telling): Asking {
  const { t, local } = screen;
  const { kind } = telling;
  const leave = localButton("read", t("Writing.Read"), { read: readMark(telling) }, { look: "link" });
  return {
    ...asking,
    ...(kind === "intro" && { eyebrow: t("Topic.intro") }),
    ...(kind === "scene" && { eyebrow: t("Scene.Heading"), dice: [], stacks: [] }),
    buttons: local.display || openPage(screen) ? [] : [leave],
  };
}

/**
 * Whoever is telling something now, or else what this screen is writing or was last given to read. `noted` says that
 * this screen's note field is on the telling being made.
 */
export function speakerView(screen: Screen, noted: boolean): PromptView | null {
  const { t, story, writers } = screen;
  const { onStage } = story;
  // In a practice game the reader has already said that they have finished with it.
  const last = screen.practice ? undefined : lingering(screen);
  const telling = onStage && ASKINGS[onStage.kind] ? onStage : (openPage(screen)?.telling ?? last);
  const asked = telling && ASKINGS[telling.kind]?.(screen, telling);
  if (!telling || !asked) return null;
  const { id, seat, note } = telling;
  const offTurn = telling !== onStage;
  const asking = offTurn ? outOfTurn(screen, asked, telling) : asked;
  const letters = lettersOn(screen, telling);
  const written = letters.letter !== null || letters.earlier.length > 0 || openPage(screen) !== null;
  return {
    ...asking,
    ...letters,
    offTurn,
    eyebrow: dotted(asking.eyebrow, writers?.includes(seat) && t("Writing.Busy", { name: nameOf(story, seat) })),
    buttons: [...penButtons(screen, telling), ...asking.buttons],
    key: id,
    speaker: {
      name: nameOf(story, seat),
      portrait: portraitOf(story, seat),
      about: seatProblem(t, story, seat),
    },
    dense:
      written ||
      asking.lines.length + Number(asking.follows !== undefined) > 1 ||
      asking.folded?.open === true ||
      asking.title !== undefined,
    said: noted || offTurn ? "" : note,
  };
}
