import { inPlay, seatAt } from "../../../engine/state.ts";
import { awaited, holdsUp } from "../../../engine/turns.ts";
import { type Story, type Telling, hasText } from "../../../story/gate.ts";
import { openRound } from "../../../story/tellings.ts";
import { type CastMember, castMember, gameTitle } from "../../chronicle/chronicle.ts";
import { type Entry, entryOf } from "../../chronicle/entries.ts";
import { type Button, localButton } from "../../common/buttons.ts";
import { factsOf, purse } from "../../common/labels.ts";
import type { Panel } from "../../common/local.ts";
import { dotted } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { statusOf } from "../frame/status.ts";
import type { PanelContent } from "../../common/panel.ts";
import { missedSince } from "../../keeping/visit.ts";

/** For each character. */
const LAST_TELLINGS = 2;
const LAST_DEBTS = 2;

interface Previously {
  where: string;
  /** Whose move it is. */
  move: { mine: boolean; title: string; text: string };
  resume: Button;
  missed: Entry[];
  facts: string[];
  setting: Entry[];
  cast: (CastMember & { purse: string; entries: Entry[] })[];
}

const isDebt = (one: Telling): boolean => one.kind === "scene" || (one.kind === "loan" && hasText(one));
const isOwnStory = ({ kind }: Telling): boolean => kind !== "scene" && kind !== "loan" && kind !== "setting";

function lastOf(story: Story, all: Telling[], seat: number): Telling[] {
  const own = all.filter((one) => one.seat === seat && story.isTold(one));
  const kept = [...own.filter(isOwnStory).slice(-LAST_TELLINGS), ...own.filter(isDebt).slice(-LAST_DEBTS)];
  return own.filter((one) => kept.includes(one));
}

export function previouslyPanel(
  screen: Screen,
  { since }: Extract<Panel, { name: "previously" }>,
): PanelContent<Previously> {
  const { t, game, story, mySeats } = screen;
  const reading = { t, story };
  const { all } = story;
  const asCroupier = screen.isCroupier && awaited(game).length === 0 && game.phase.name !== "closing";
  const mine = asCroupier || mySeats.some((seat) => holdsUp(game, seat));
  const { title } = statusOf({ ...screen, stop: null });
  return {
    title: t("Previously.Title"),
    body: {
      where: dotted(gameTitle(t, story), openRound(game) && t("Story.Round", { n: game.round })),
      move: mine ? { mine, title: t("Previously.YourMove"), text: title } : { mine, title, text: "" },
      resume: localButton("back-to-table", t("Previously.Resume"), { panel: null }, { look: "primary" }),
      missed: since ? missedSince(story, since).map((one) => entryOf(reading, one)) : [],
      facts: factsOf(t, story),
      setting: all
        .filter((one) => one.kind === "setting" && story.isTold(one) && hasText(one))
        .map((one) => entryOf(reading, one)),
      cast: inPlay(game).map((seat) => ({
        ...castMember(t, story, seat),
        purse: purse(t, seatAt(game, seat)),
        entries: lastOf(story, all, seat).map((one) => ({ ...entryOf(reading, one), who: "" })),
      })),
    },
  };
}
