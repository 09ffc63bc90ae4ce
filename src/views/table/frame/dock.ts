import { nextSpeaker, partOf, talkOf } from "../../../engine/talk.ts";
import { awaited, holdsUp } from "../../../engine/turns.ts";
import { type Button, localButton } from "../../common/buttons.ts";
import { shortNameOf } from "../../common/labels.ts";
import { topicOf } from "../../common/prompts.ts";
import { dotted } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { addressed, signed } from "../../guests/guests.ts";
import type { Subject } from "../stage/subject.ts";
import { croupierPlace } from "./croupier-place.ts";
import { croupierLine } from "./cues.ts";
import { type Places, seatPlaces } from "./places.ts";
import { type Status, statusOf } from "./status.ts";

export interface DockView extends Status, Places {
  /** The table is waiting for this screen. */
  called: boolean;
  /** What this player will tell later. */
  yours: string;
  line: string;
  acting: Button | null;
  /** The Croupier's place stays, even empty, so that the others do not move. */
  hasCroupier: boolean;
  croupier?: Button;
}

function yoursLater({ t, game, story, seat }: Screen): string {
  if (game.phase.name !== "narration" || game.phase.talk.floor === seat) return "";
  const mine = story.now.find((one) => one.seat === seat && one.status === "waiting" && one.kind !== "scene");
  return mine ? dotted(topicOf(t, mine), mine.correction && t("Talk.Confession")) : "";
}

/** The stage says who speaks, so a listener is only told when their own turn comes. */
function listenerTitle(screen: Screen): string {
  const { t, game, seat } = screen;
  const talk = talkOf(game);
  if (!talk || seat === null || partOf(game, seat)?.status !== "waiting") return "";
  return addressed(screen, t(nextSpeaker(talk) === seat ? "Status.YouNext" : "Status.YouLater"));
}

/** With words typed and not posted, ending the turn posts them too. */
function placesOf(screen: Screen, finish?: Button | null): Places {
  const { first, second, third, ...others } = seatPlaces(screen);
  // These are about the table, and not about a seat.
  const sign = (one?: Button): Button | undefined =>
    ["rnvp-sit", "rnvp-new-game", "rnvp-skip-reveal"].includes(one?.id ?? "") ? one : signed(screen, one);
  const ends = finish && third && ["rnvp-spoken", "rnvp-scene"].includes(third.id);
  return {
    ...others,
    first: sign(first),
    second: sign(second),
    third: sign(ends ? { ...finish, id: third.id, label: third.label } : third),
  };
}

export function dockView(screen: Screen, layout: Subject["layout"], finish?: Button | null): DockView {
  const { t, game, story, seat, mySeat, mySeats, local } = screen;
  const still = screen.stop !== null || screen.waiting === "dice";
  const mine = seat !== null && holdsUp(game, seat);
  const { title, detail } = statusOf(screen);
  const croupier = still ? undefined : croupierPlace(screen);
  // The felt shows every total. Only whoever must decide on them has them spelled out.
  const onFelt =
    layout === "hand" && game.phase.name === "playing" && !mine && seat !== null && game.seats[seat]?.hand.length !== 0;
  const yours = still ? "" : yoursLater(screen);
  return {
    title: (layout === "speaker" || yours) && !mine && !still ? listenerTitle(screen) : title,
    detail: onFelt ? "" : detail,
    called: !still && (mine || (screen.isCroupier && awaited(game).length === 0)),
    yours,
    line: layout === "speaker" ? "" : croupierLine(screen),
    acting:
      seat !== null && (seat !== mySeat || (seat === local.acting && mySeats.length > 1))
        ? localButton("stop-acting", t("Croupier.StopActing", { name: shortNameOf(story, seat) }), {
            acting: null,
            stake: null,
          })
        : null,
    ...(still ? {} : placesOf(screen, finish)),
    hasCroupier: !still && (screen.isCroupier || croupier !== undefined),
    croupier,
  };
}
