import { endingOf } from "../../../engine/state.ts";
import { castOf, epilogueEntries } from "../../chronicle/chronicle.ts";
import { type Button, localButton } from "../../common/buttons.ts";
import { nameOf, portraitOf } from "../../common/labels.ts";
import type { Screen } from "../../common/screen.ts";

const CLOSING_QUESTIONS = [1, 2, 3, 4] as const;

export interface ClosingView {
  /** Each character's last image, or failing that how things ended for them. */
  cast: { name: string; portrait: string; image: string; band: string; taken: boolean }[];
  questions: string[];
  buttons: Button[];
}

export function closingView(screen: Screen): ClosingView {
  const { t, game, story, head } = screen;
  const ending = endingOf(game);
  const read = localButton(
    "read-chronicle",
    t("Stage.ReadChronicle"),
    { panel: { name: "chronicle", gameId: head.gameId } },
    { look: "primary" },
  );
  return {
    cast: castOf(game).flatMap((seat) =>
      epilogueEntries({ t, story }, seat)
        .slice(-1)
        .map(({ note, paragraphs, topic }) => ({
          name: nameOf(story, seat),
          portrait: portraitOf(story, seat),
          image: note || (paragraphs.at(-1) ?? ""),
          band: topic,
          taken: ending?.kind === "game-over" && ending.seat === seat,
        })),
    ),
    questions: CLOSING_QUESTIONS.map((n) => t(`Closing.${n}`)),
    buttons: screen.local.display ? [] : [read],
  };
}
