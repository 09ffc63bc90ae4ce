import { TARGET, gainOf, isBlackjack, isBust, lowTotal, toneOf, total } from "../../engine/hand.ts";
import { outcomeAt } from "../../engine/record.ts";
import { FORTUNE, MAX_PLAYERS, hasEntered, seatAt, seatsWhere } from "../../engine/state.ts";
import { needsPick, nextSpeaker, partOf, talkOf } from "../../engine/talk.ts";
import { awaited } from "../../engine/turns.ts";
import { localButton } from "../common/buttons.ts";
import { NO_PORTRAIT, cardView, cardViews, nameOf } from "../common/labels.ts";
import { seatProblem } from "../common/prompts.ts";
import { type View, count, dotted } from "../common/say.ts";
import { type Screen, userAt } from "../common/screen.ts";

const MOST_DRAWN = 6;
const tokens = (n: number): number[] => Array.from({ length: Math.min(n, MOST_DRAWN) }, (_, index) => index);

/** What stands beside the hand's total. */
function handLabel({ t, game }: Screen, index: number): string {
  const { hand, bet, doubled } = seatAt(game, index);
  const outcome = outcomeAt(game, index);
  if (outcome) return t(`Seat.Outcome.${outcome}`, { n: Math.abs(gainOf(outcome, bet)) });
  if (isBust(hand)) return t("Seat.Bust");
  if (isBlackjack(hand)) return t("Seat.Blackjack");
  if (doubled) return t("Seat.Doubled");
  return "turn" in game.phase && index >= game.phase.turn ? "" : t("Seat.Stands");
}

/** What the seat is doing, in words: the glow around an awaited seat is never the only sign. */
function activity(screen: Screen, index: number, isAwaited: boolean): string {
  const { t, game } = screen;
  const seat = seatAt(game, index);
  const talk = talkOf(game);
  const part = partOf(game, index);
  if (seat.presence !== "here") return t(`Seat.${seat.presence}`);
  if (!userAt(screen, index)?.active) return t("Seat.Offline");
  if (screen.stop || ["lobby", "limits", "closing"].includes(game.phase.name)) return "";
  if (!hasEntered(seat))
    return t(seat.stage === "making" ? "Seat.Making" : game.round > 0 ? "Seat.Joining" : "Seat.Ready");
  if (!talk || !part) return isAwaited ? t(`Seat.Awaited.${game.phase.name === "playing" ? "hand" : "bet"}`) : "";
  if (part.status !== "waiting") return t(`Seat.${part.status}`);
  if (needsPick(part)) return t("Seat.Picking");
  return isAwaited ? t("Seat.Speaking") : nextSpeaker(talk) === index ? t("Seat.Next") : "";
}

function seatView(screen: Screen, index: number, isAwaited: boolean): View {
  const { t, game, story, head } = screen;
  const seat = seatAt(game, index);
  const user = userAt(screen, index);
  const outcome = outcomeAt(game, index);
  const open = "turn" in game.phase && index >= game.phase.turn && total(seat.hand) < TARGET;
  const soft = open && lowTotal(seat.hand) !== total(seat.hand);
  const telling = isAwaited && game.phase.name === "betting" && game.loans.some((loan) => loan.event && !loan.told);
  const showsCard = game.round === 0 && seat.character !== null && seatProblem(t, story, index) !== "";
  return {
    index,
    open: localButton(`seat-${index}`, "", { panel: { name: "seat", seat: index } }),
    name: nameOf(story, index),
    problem: seatProblem(t, story, index),
    portrait: story.people[index]?.portrait || NO_PORTRAIT,
    user: (head.guests.includes(index) ? undefined : user?.name) ?? story.people[index]?.userName,
    color: user?.color ?? "gray",
    mine: index === screen.mySeat,
    croupier: index === head.croupier,
    awaited: isAwaited,
    absent: seat.presence !== "here" || !user?.active,
    activity: telling ? t("Seat.Speaking") : activity(screen, index, isAwaited),
    cards: showsCard && seat.character ? [cardView(t, seat.character)] : cardViews(t, seat.hand),
    wandering: seat.wandering,
    total: seat.hand.length > 0 && (soft ? `${lowTotal(seat.hand)} / ${total(seat.hand)}` : total(seat.hand)),
    label: seat.hand.length > 0 && handLabel(screen, index),
    tone: outcome && toneOf(outcome),
    stake: seat.bet > 0 && { n: seat.bet, tokens: tokens(seat.bet), label: t("Seat.Stake", { n: seat.bet }) },
    purse: hasEntered(seat) && {
      chips: seat.chips,
      goal: FORTUNE,
      share: Math.min(100, Math.round((100 * seat.chips) / FORTUNE)),
      debts: seat.debts,
      coins: tokens(Math.min(seat.debts, 4)),
      label: dotted(count(t, "Seat.Chips", seat.chips, { goal: FORTUNE }), count(t, "Count.Debts", seat.debts)),
    },
  };
}

export function seatsView(screen: Screen): View {
  const { game } = screen;
  const shown = seatsWhere(game, (seat) => seat.presence !== "left" || seat.hand.length > 0);
  const waiting = screen.stop ? [] : awaited(game);
  const free = game.phase.name === "lobby" ? Math.max(0, MAX_PLAYERS - shown.length) : 0;
  const middle = (shown.length + free - 1) / 2;
  // The table's edge curves up towards both ends.
  const rise = (place: number): number => Math.round(((place - middle) / 3) ** 2 * 100) / 100;
  return {
    taken: shown.map((index, place) => ({ ...seatView(screen, index, waiting.includes(index)), rise: rise(place) })),
    open: screen.mySeat === null,
    free: Array.from({ length: free }, (_, place) => ({ rise: rise(shown.length + place) })),
  };
}
