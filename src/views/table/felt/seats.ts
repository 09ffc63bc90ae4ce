import { TARGET, type Tone, gainOf, isBlackjack, isBust, toneOf, total } from "../../../engine/hand.ts";
import { outcomeAt } from "../../../engine/record.ts";
import { FORTUNE, MAX_PLAYERS, hasEntered, seatAt, seatsWhere } from "../../../engine/state.ts";
import { needsPick, nextSpeaker, partOf, talkOf } from "../../../engine/talk.ts";
import { awaited } from "../../../engine/turns.ts";
import { accountOf } from "../../../story/owner.ts";
import { type Button, localButton } from "../../common/buttons.ts";
import { type CardView, cardViews, explain, nameOf, openScore, portraitOf } from "../../common/labels.ts";
import { count, dotted } from "../../common/say.ts";
import { type Screen, userAt } from "../../common/screen.ts";
import { type Stack, stackOf } from "./pieces.ts";
import { maySit, sitButton } from "../../guests/guests.ts";

/** With more seats than this, each is drawn smaller. */
const ROOMY = 4;

/** What lies on the felt in front of a seat. */
interface Spot {
  cards: CardView[];
  wandering: boolean;
  stake: (Stack & { label: string }) | null;
  total: string;
  label: string;
}

interface SeatView {
  index: number;
  open: Button | null;
  name: string;
  portrait: string;
  /** The account's name, where it adds something. */
  user: string;
  mine: boolean;
  croupier: { label: string; mark: string } | null;
  awaited: boolean;
  absent: boolean;
  activity: string;
  /** The stage already says what this seat is doing. */
  obvious: boolean;
  tone: Tone | null;
  spot: Spot | null;
  /** The hand's result, once the cards have left the felt. */
  gain: { total: number | null; sign: string; label: string } | null;
  /** `near` is the share of a fortune that the chips make. */
  purse: { chips: Stack; debts: Stack; goal: number; near: number; label: string } | null;
  /** How far the table's edge has curved up at this seat. */
  rise: number;
}

export interface SeatsView {
  /** The seats make room for another subject. */
  strip: boolean;
  crowded: boolean;
  /** The first telling of the round is under way, and the hands may have left the felt unread. */
  results: boolean;
  taken: SeatView[];
  free: number[];
  /** What a click on a free seat does, if anything. */
  open: string | null;
}

/** What stands beside the hand's total. */
function handLabel({ t, game }: Screen, index: number): string {
  const { hand, bet, doubled } = seatAt(game, index);
  const outcome = outcomeAt(game, index);
  const n = outcome ? Math.abs(gainOf(outcome, bet)) : 0;
  if (outcome) return t(`Seat.Outcome.${outcome}`, { n, chips: count(t, "Count.Chips", n) });
  if (isBust(hand)) return t("Seat.Bust");
  if (isBlackjack(hand)) return t("Seat.Blackjack");
  if (doubled) return t("Seat.Doubled");
  return "turn" in game.phase && index >= game.phase.turn ? "" : t("Seat.Stands");
}

/** What lies in the betting ring, and so is not in the purse. */
const stakeAt = ({ game }: Screen, index: number): number => (outcomeAt(game, index) ? 0 : seatAt(game, index).bet);

function purseOf(screen: Screen, index: number): SeatView["purse"] {
  const { t, game } = screen;
  const seat = seatAt(game, index);
  if (!hasEntered(seat)) return null;
  const chips = Math.max(0, seat.chips - stakeAt(screen, index));
  return {
    chips: stackOf("chips", chips),
    debts: stackOf("coins", seat.debts),
    goal: FORTUNE,
    near: Math.min(1, Math.round((100 * chips) / FORTUNE) / 100),
    label: dotted(count(t, "Seat.Chips", chips, { goal: FORTUNE }), count(t, "Count.Debts", seat.debts)),
  };
}

const resultsAreNew = ({ game: { phase } }: Screen): boolean =>
  phase.name === "narration" && phase.talk.spoken.length === 0;

function spotOf(screen: Screen, index: number): Spot {
  const { t, game } = screen;
  const { hand, bet, wandering } = seatAt(game, index);
  const open = "turn" in game.phase && index >= game.phase.turn && total(hand) < TARGET;
  const score = open ? openScore(t, hand) : String(total(hand));
  return {
    cards: cardViews(t, hand),
    wandering,
    stake: stakeAt(screen, index) > 0 ? { ...stackOf("chips", bet), label: t("Seat.Stake", { n: bet }) } : null,
    total: hand.length > 0 ? score : "",
    label: hand.length > 0 ? handLabel(screen, index) : "",
  };
}

function gainAt(screen: Screen, index: number): SeatView["gain"] {
  const { t, game } = screen;
  const { hand, bet } = seatAt(game, index);
  const outcome = outcomeAt(game, index);
  if (!outcome) return null;
  const gain = gainOf(outcome, bet);
  return {
    total: resultsAreNew(screen) ? total(hand) : null,
    sign: gain > 0 ? `+${gain}` : gain < 0 ? `−${-gain}` : resultsAreNew(screen) ? t("Seat.Tie") : "=",
    label: explain(t, hand, game.bank, outcome, bet),
  };
}

type Activity =
  | "away"
  | "left"
  | "Offline"
  | "Making"
  | "Joining"
  | "Ready"
  | "Awaited.hand"
  | "Awaited.bet"
  | "told"
  | "passed"
  | "Picking"
  | "Writing"
  | "Speaking"
  | "Next";

/** What the seat is doing, in words: the ring around an awaited seat is never the only sign. */
function activityOf(screen: Screen, index: number, isAwaited: boolean): Activity | null {
  const { game } = screen;
  const seat = seatAt(game, index);
  const talk = talkOf(game);
  const part = partOf(game, index);
  if (seat.presence !== "here") return seat.presence;
  if (!userAt(screen, index)?.active) return "Offline";
  if (!screen.stop && screen.writers?.includes(index)) return "Writing";
  if (screen.stop || ["lobby", "limits", "closing"].includes(game.phase.name)) return null;
  if (!hasEntered(seat)) return seat.stage === "making" ? "Making" : game.round > 0 ? "Joining" : "Ready";
  if (!talk || !part) {
    if (!isAwaited) return null;
    if (game.phase.name === "playing") return "Awaited.hand";
    return game.loans.some((loan) => loan.event && !loan.told) ? "Speaking" : "Awaited.bet";
  }
  if (part.status !== "waiting") return part.status;
  if (needsPick(part)) return "Picking";
  return isAwaited ? "Speaking" : nextSpeaker(talk) === index ? "Next" : null;
}

function seatView(screen: Screen, index: number, isAwaited: boolean, strip: boolean): Omit<SeatView, "rise"> {
  const { t, game, story, head } = screen;
  const seat = seatAt(game, index);
  const name = nameOf(story, index);
  const user =
    screen.local.display || strip
      ? ""
      : ((accountOf(story.people[index]) ? userAt(screen, index)?.name : undefined) ??
        story.people[index]?.userName ??
        "");
  const outcome = outcomeAt(game, index);
  const activity = activityOf(screen, index, isAwaited);
  return {
    index,
    open: screen.local.display ? null : localButton(`seat-${index}`, "", { panel: { name: "seat", seat: index } }),
    name,
    portrait: portraitOf(story, index),
    user: user === name ? "" : user,
    mine: screen.mySeats.includes(index),
    croupier: index === head.croupier ? { label: t("Seat.Croupier"), mark: t("Seat.CroupierMark") } : null,
    awaited: isAwaited,
    absent: seat.presence !== "here" || !userAt(screen, index)?.active,
    activity: activity ? t(`Seat.${activity}`) : "",
    obvious: activity === "Speaking",
    tone: outcome && toneOf(outcome),
    spot: strip ? null : spotOf(screen, index),
    gain: strip ? gainAt(screen, index) : null,
    purse: purseOf(screen, index),
  };
}

const freeSeatIntent = (screen: Screen): string | null =>
  maySit(screen) || !screen.hasAccounts ? sitButton(screen).intent : null;

export function seatsView(screen: Screen, strip: boolean): SeatsView {
  const { game } = screen;
  const shown = seatsWhere(game, (seat) => seat.presence !== "left" || seat.hand.length > 0);
  const waiting = screen.stop ? [] : awaited(game);
  const free = game.phase.name === "lobby" ? Math.max(0, MAX_PLAYERS - shown.length) : 0;
  const middle = (shown.length - 1) / 2;
  const rise = (place: number): number => Math.round(((place - middle) / Math.max(2, middle + 0.2)) ** 2 * 100) / 100;
  return {
    strip,
    crowded: shown.length + free > ROOMY,
    results: strip && resultsAreNew(screen),
    taken: shown.map((index, place) => ({
      ...seatView(screen, index, waiting.includes(index), strip),
      rise: rise(place),
    })),
    free: Array.from({ length: free }, (_, place) => place),
    open: screen.local.display ? null : freeSeatIntent(screen),
  };
}
