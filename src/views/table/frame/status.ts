import { awaitedBets } from "../../../engine/blackjack.ts";
import { loansNeeded, queuedScenes } from "../../../engine/debt.ts";
import { bankStands, total } from "../../../engine/hand.ts";
import { castingIsOpen, problemRuledOut } from "../../../engine/legal.ts";
import { outcomeAt } from "../../../engine/record.ts";
import { type Talk, hasEntered, seatAt } from "../../../engine/state.ts";
import { needsPick, partOf, speaker, talkOf } from "../../../engine/talk.ts";
import { awaited, holdsUp } from "../../../engine/turns.ts";
import { bankScore, explain, nameOf, openScore, shortNameOf } from "../../common/labels.ts";
import { count, dotted, list } from "../../common/say.ts";
import { type Screen, presentSeats, isShared } from "../../common/screen.ts";
import { addressed } from "../../guests/guests.ts";
import { riskOf } from "../felt/betting.ts";

/** Who is awaited, and what this player needs to know to act. */
export interface Status {
  title: string;
  detail: string;
}

export const namesOf = ({ t, story }: Screen, seats: number[]): string =>
  list(
    t,
    seats.map((seat) => shortNameOf(story, seat)),
  );

/** Up to three names; past that, the seats themselves say who. */
function waitingFor(screen: Screen, seats: number[]): string {
  const { t, head } = screen;
  if (seats.length > 3) return t("Status.WaitingMany", { n: seats.length });
  if (seats.length > 0) return t("Status.Waiting", { names: namesOf(screen, seats) });
  if (screen.isCroupier) return t("Status.YouCroupier");
  return head.croupier === null
    ? t("Status.Empty")
    : t("Status.WaitingCroupier", { name: shortNameOf(screen.story, head.croupier) });
}

function resultOf({ t, game }: Screen, index: number): string {
  const outcome = outcomeAt(game, index);
  const { hand, bet } = seatAt(game, index);
  return outcome ? explain(t, hand, game.bank, outcome, bet) : "";
}

function bettingStatus(screen: Screen): Status {
  const { t, game, seat: index } = screen;
  const seat = index === null ? null : seatAt(game, index);
  const scene = queuedScenes(game)[0];
  const name = scene ? shortNameOf(screen.story, scene.seat) : "";
  const toBet = index !== null && awaitedBets(game).includes(index);
  const title = scene
    ? t(scene.seat === index ? "Status.YourFloor" : "Status.Scene", { name })
    : toBet
      ? t("Status.YourBet")
      : waitingFor(screen, awaited(game));
  if (index === null || !seat || !hasEntered(seat)) return { title, detail: "" };
  if (seat.wandering) return { title, detail: t("Status.Wandering") };
  if (seat.bet > 0) return { title, detail: t("Status.BetPlaced") };
  const loans = loansNeeded(seat.chips, game.blind);
  if (loans === 0 || scene?.seat === index) return { title, detail: "" };
  return { title, detail: [count(t, "Status.Short", loans), ...riskOf(screen, "Status", index, loans)].join(" ") };
}

function handStatus(screen: Screen, turn: number): Status {
  const { t, game } = screen;
  const { hand } = seatAt(game, turn);
  const name = shortNameOf(screen.story, turn);
  const values = { name, total: openScore(t, hand), bank: total(game.bank) };
  return turn === screen.seat
    ? { title: t("Status.YourTurn", values), detail: t("Status.YourHand", values) }
    : { title: t("Status.Turn", values), detail: t("Status.Hand", values) };
}

function floorText(screen: Screen, talk: Talk): string {
  const { t } = screen;
  const now = speaker(talk);
  if (!now) return t("Talk.AllSpoken");
  return t(needsPick(now) ? "Talk.Choosing" : "Talk.Speaks", { name: shortNameOf(screen.story, now.seat) });
}

function talkStatus(screen: Screen, talk: Talk): Status {
  const { t, game, seat } = screen;
  const mine = seat === null ? undefined : partOf(game, seat);
  if (seat !== null && mine?.status === "waiting" && needsPick(mine)) {
    return { title: t("Status.YourPick"), detail: resultOf(screen, seat) };
  }
  if (talk.floor === null) return { title: t("Talk.AllSpoken"), detail: t("Talk.Linger") };
  return talk.floor === seat
    ? { title: t("Status.YourFloor"), detail: resultOf(screen, seat) }
    : { title: floorText(screen, talk), detail: "" };
}

function phaseStatus(screen: Screen): Status {
  const { t, game } = screen;
  const { phase } = game;
  const talk = talkOf(game);
  if (talk) return talkStatus(screen, talk);
  switch (phase.name) {
    case "betting":
      return bettingStatus(screen);
    case "playing":
      return handStatus(screen, phase.turn);
    case "bank":
      if (bankStands(game.bank)) return { title: bankScore(t, game.bank), detail: "" };
      return { title: t("Bank.Draws"), detail: screen.waiting ? t("Bank.Rule") : waitingFor(screen, []) };
    case "closing":
      return { title: t("Status.Over"), detail: "" };
    case "lobby":
      return { title: waitingFor(screen, []), detail: count(t, "Status.Seated", presentSeats(screen).length) };
    case "limits":
    case "cast":
    case "intro":
    case "narration":
    case "epilogue":
      return { title: waitingFor(screen, awaited(game)), detail: phase.name === "limits" ? t("Status.Limits") : "" };
  }
}

/** The Croupier may be playing someone else's seat, and is then told whose. */
function calling(screen: Screen, title: string): string {
  const { t, game, story, seat, mySeats } = screen;
  if (seat === null || mySeats.includes(seat)) return addressed(screen, title);
  const name = shortNameOf(story, seat);
  return game.phase.name === "betting" && queuedScenes(game).length === 0
    ? t("Status.BetFor", { name })
    : dotted(name, title);
}

export function statusOf(screen: Screen): Status {
  const { t, game } = screen;
  if (screen.stop) return { title: t("Status.Stopped"), detail: "" };
  if (screen.waiting === "dice") return { title: t("Status.Dice"), detail: "" };
  const plain = phaseStatus(screen);
  // A hand's title has the name in it already.
  const called = screen.seat !== null && holdsUp(game, screen.seat) && game.phase.name !== "playing";
  const status = called ? { ...plain, title: calling(screen, plain.title) } : plain;
  const seat = screen.seat === null ? null : seatAt(game, screen.seat);
  if (!seat) return game.phase.name === "lobby" ? status : { ...status, detail: t("Status.Watching") };
  if (seat.presence === "away" && !awaited(game).includes(screen.seat ?? -1))
    return { ...status, detail: t("Status.Away") };
  if (!castingIsOpen(game)) return status;
  if (seat.stage === "making")
    return {
      title: addressed(screen, t("Status.YourCharacter")),
      detail: t(seat.character ? "Status.Describe" : "Status.Draw"),
    };
  if (problemRuledOut(game, seat)) return { ...status, detail: t("Status.NewProblem") };
  const joining = seat.stage === "ready" && game.phase.name !== "cast" && game.phase.name !== "epilogue";
  return joining ? { ...status, detail: t("Status.Joining") } : status;
}

/** What a screen reader is told. Each is said once, when its key first appears. */
export function announcements(screen: Screen): { key: string; text: string }[] {
  const { t, game, head, story } = screen;
  const moment = [head.gameId, game.round, head.undos].join();
  if (screen.stop) return [{ key: screen.stop, text: t(`Stop.${screen.stop}.Title`) }];
  const { title, detail } = statusOf(screen);
  const turn = game.phase.name === "playing";
  // While bets come in the list of names keeps shrinking, which is not worth saying each time.
  const shrinking = game.phase.name === "betting" && queuedScenes(game).length === 0 && !isShared(screen);
  const topic = shrinking ? awaited(game).length > 0 : title;
  // The Bank's final score is said with the results.
  if (game.phase.name === "bank" && bankStands(game.bank)) return [];
  const status = {
    key: [moment, game.phase.name, topic, turn && detail].join(),
    text: turn ? `${title}. ${detail}` : title,
  };
  if (game.phase.name !== "narration" || game.bank.length === 0) return [status];
  const results = game.seats.flatMap((seat, index) =>
    seat.hand.length > 0 ? [`${nameOf(story, index)}. ${resultOf(screen, index)}`] : [],
  );
  return [{ key: `${moment} results`, text: [`${bankScore(t, game.bank)}.`, ...results].join(" ") }, status];
}
