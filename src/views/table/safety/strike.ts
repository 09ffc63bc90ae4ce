import { isSubject } from "../../../engine/prompts.ts";
import { canBeStruck } from "../../../story/gate.ts";
import { roundOf } from "../../../story/telling-id.ts";
import { type Screen, storyById } from "../../common/screen.ts";
import { tellingLabel } from "./stop.ts";

/** The telling that a confirmation is about. */
export interface Struck {
  about: string;
  quotes: string[];
  /** Under the X-card, the words show only to whoever asks for them. */
  folded: boolean;
}

/** What a strike would erase, for the screen of whoever asked and no other. Undefined once it has gone. */
export function strikeView(screen: Screen, target: string): { text: string; struck: Struck } | undefined {
  const { t } = screen;
  const [gameId = "", telling = ""] = target.split("/");
  const story = storyById(screen, gameId);
  const found = story?.forStriking(roundOf(telling)).find(({ id }) => id === telling);
  if (!story || !found || !canBeStruck(found)) return undefined;
  const answers = found.writing?.answers.map(({ text }) => text) ?? [];
  const drops = story === screen.story && isSubject(found.key) && story.allows(found.key);
  return {
    text: t(drops ? "Confirm.strike.Drops" : "Confirm.strike.Text"),
    struck: {
      about: tellingLabel(t, story, found),
      quotes: [found.note, ...(found.writing?.text.split(/\n+/) ?? []), ...answers].filter(Boolean),
      folded: screen.stopped !== null,
    },
  };
}
