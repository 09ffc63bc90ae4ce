import { awaitedPicks, talkOf } from "../../../engine/talk.ts";
import { awaited } from "../../../engine/turns.ts";
import type { Button } from "../../common/buttons.ts";
import { questionOf } from "../../common/prompts.ts";
import { dotted } from "../../common/say.ts";
import { type Screen, presentSeats } from "../../common/screen.ts";
import { practiceGuide } from "../../practice/guide.ts";
import { openPage, writeButton } from "../../writing/pen.ts";
import { dueFrom } from "../../writing/recent.ts";
import { proxyButtons } from "../panels/seat.ts";
import { moveOnButton } from "../stage/talk.ts";
import { declineChoices } from "./decline.ts";
import { lastCall } from "./clock.ts";

/** The line above the dock. */
export interface Guide {
  id: string;
  text: string;
  buttons: Button[];
}

/** The Croupier is offered a way past the first person who holds play up and is not there, or is slow to choose. */
function wayPast(screen: Screen): Guide | null {
  const talk = talkOf(screen.game);
  const waited = [...awaited(screen.game), ...(talk ? awaitedPicks(talk).map((part) => part.seat) : [])];
  const present = presentSeats(screen);
  const seat = waited.find((one) => !present.includes(one));
  const absent = seat === undefined || seat === screen.seat ? [] : proxyButtons(screen, "absent", seat);
  const buttons = absent.length > 0 || screen.story.onStage ? absent : moveOnButton(screen);
  return buttons.length > 0 ? { id: "rnvp-absent", text: "", buttons } : null;
}

/** Whoever waits for the floor reads their own question, unless it shows already. A confession has the room to itself. */
function comingQuestion(screen: Screen): Guide | null {
  const { t, game, story } = screen;
  const due = game.phase.name === "narration" && !story.onStage?.correction && dueFrom(screen, screen.mySeat);
  if (!due) return null;
  const question = questionOf(t, due.prompt, due.tone);
  const shows = [story.onStage, openPage(screen)?.telling].some(
    (one) => one && questionOf(t, one.prompt, one.tone) === question,
  );
  return shows ? null : { id: "rnvp-coming", text: dotted(t("Writing.Yours"), question), buttons: [] };
}

/** While the cards have the stage, no question is there to offer writing under. */
function writeAhead(screen: Screen, guide: Guide | null): Guide | null {
  const write = writeButton(screen, "write", dueFrom(screen, screen.mySeat));
  return write.length > 0
    ? { id: "rnvp-ahead", text: "", ...guide, buttons: [...(guide?.buttons ?? []), ...write] }
    : guide;
}

export function guideOf(screen: Screen, onCards = false): Guide | null {
  if (screen.stop) return screen.practice ? practiceGuide(screen, screen.practice) : null;
  const [coming, choices] = [comingQuestion(screen), declineChoices(screen)];
  if (choices.length > 0) return { id: "rnvp-coming", text: coming?.text ?? "", buttons: choices };
  if (screen.practice) return practiceGuide(screen, screen.practice);
  const guide = wayPast(screen) ?? lastCall(screen) ?? coming;
  return onCards ? writeAhead(screen, guide) : guide;
}
