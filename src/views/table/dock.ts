import { awaitedBets } from "../../engine/blackjack.ts";
import { queuedScenes } from "../../engine/debt.ts";
import { MIN_PLAYERS, type Talk, hasEntered, seatAt } from "../../engine/state.ts";
import { partOf } from "../../engine/talk.ts";
import { BLANK_CHARACTER } from "../../story/evening.ts";
import { awaited } from "../../engine/turns.ts";
import { borrowButton } from "./betting.ts";
import { type Button, button, commandButton, localButton, offered, whyNot } from "../common/buttons.ts";
import { nameOf } from "../common/labels.ts";
import { croupierLine } from "./cues.ts";
import type { PlainKey, View } from "../common/say.ts";
import { type Screen, presentSeats, userAt } from "../common/screen.ts";
import { namesOf, statusOf } from "./status.ts";

/**
 * Three places for the seat's buttons, which never move. What cannot be taken back (Borrow, Hit, Stand, Double, New
 * game) only appears where the phase before had nothing, a disabled button or a harmless one.
 */
interface Places {
  first?: Button;
  second?: Button;
  stepper?: View;
  third?: Button;
}

function bettingPlaces(screen: Screen, index: number): Places {
  const { t, game } = screen;
  const seat = seatAt(game, index);
  const amount = Math.max(game.blind, Math.min(seat.chips, screen.local.stake ?? (seat.bet || game.blind)));
  const step = (id: string, key: PlainKey, stake: number): Button =>
    localButton(id, t(key), { stake }, { why: whyNot(screen, { type: "bet", seat: index, amount: stake }) });
  const placed = seat.bet > 0 && amount === seat.bet ? t("Dock.BetPlaced") : undefined;
  return {
    // Once the bet is placed the deal may come at any time, so Borrow makes way for Double.
    first: seat.bet === 0 ? borrowButton(screen, index) : undefined,
    stepper: { amount, less: step("less", "Dock.Less", amount - 1), more: step("more", "Dock.More", amount + 1) },
    third: commandButton(
      screen,
      "bet",
      t("Dock.Bet", { n: amount }),
      { type: "bet", seat: index, amount },
      {
        // Nobody is urged to bet while a debt scene is being told.
        look: queuedScenes(game).length === 0 ? "primary" : undefined,
        detail: amount === game.blind ? t("Dock.Blind") : undefined,
        why: placed,
      },
    ),
  };
}

function handPlaces(screen: Screen, seat: number): Places {
  const { t, game } = screen;
  const detail = t("Dock.DoubleTerms", { n: 2 * seatAt(game, seat).bet });
  return {
    first: commandButton(screen, "double", t("Dock.Double"), { type: "double", seat }, { detail }),
    second: commandButton(screen, "hit", t("Dock.Hit"), { type: "hit", seat }, { look: "primary" }),
    third: commandButton(screen, "stand", t("Dock.Stand"), { type: "stand", seat }, { look: "primary" }),
  };
}

/** For whoever passed or was away. */
const rejoinButton = (screen: Screen, seat: number): Button | undefined =>
  offered(screen, "floor", screen.t("ending" in screen.game.phase ? "Dock.MyEpilogue" : "Dock.TakeFloor"), {
    type: "rejoin",
    seat,
  })[0];

function talkPlaces(screen: Screen, seat: number): Places {
  const { t, game } = screen;
  const status = partOf(game, seat)?.status;
  if (status !== "waiting") return { third: rejoinButton(screen, seat) };
  return {
    second: commandButton(screen, "pass", t("Dock.Pass"), { type: "pass", seat }),
    third: commandButton(screen, "spoken", t("Dock.Spoken"), { type: "spoken", seat }, { look: "primary" }),
  };
}

function seatPlaces(screen: Screen): Places {
  const { t, game, seat: index } = screen;
  const { name } = game.phase;
  if (screen.waiting === "bank") return { first: button("skip-reveal", t("Dock.SkipReveal"), { type: "skipReveal" }) };
  if (index === null) {
    const why = whyNot(screen, { type: "sit", actor: null, card: null, character: BLANK_CHARACTER });
    const pending = screen.pending.some((command) => command.type === "sit");
    return { third: button("sit", t("Dock.Sit"), { type: "takeSeat" }, { look: "primary", why, pending }) };
  }
  const seat = seatAt(game, index);
  if (name === "playing" && seat.hand.length > 0 && (seat.presence === "here" || awaited(game).includes(index)))
    return handPlaces(screen, index);
  if (seat.presence === "away") {
    return {
      third: commandButton(
        screen,
        "back",
        t("Dock.Back"),
        { type: "presence", seat: index, presence: "here" },
        { look: "primary" },
      ),
    };
  }
  if (name === "lobby")
    return {
      second: commandButton(screen, "get-up", t("Panel.Leave"), { type: "presence", seat: index, presence: "left" }),
    };
  // Not in the Croupier's place, where a click may be on its way to end the epilogues.
  if (name === "closing")
    return {
      first: screen.isCroupier ? restartButton(screen, "new-game") : undefined,
      second: rejoinButton(screen, index),
    };
  if (name === "limits") return {};
  if (seat.stage === "making") {
    return {
      second: commandButton(
        screen,
        "draw",
        t(seat.character ? "Character.Redraw" : "Character.Draw"),
        { type: "draw", seat: index },
        { look: seat.character ? undefined : "primary" },
      ),
      third: commandButton(screen, "ready", t("Dock.Ready"), { type: "ready", seat: index }, { look: "primary" }),
    };
  }
  return name === "betting" && hasEntered(seat) ? bettingPlaces(screen, index) : talkPlaces(screen, index);
}

export const restartButton = (screen: Screen, id: string): Button =>
  screen.game.phase.name === "closing"
    ? commandButton(screen, id, screen.t("Croupier.NewGame"), { type: "restart" })
    : localButton(
        id,
        screen.t("Croupier.NewGame"),
        { panel: { name: "confirm", what: "restart" } },
        { why: whyNot(screen, { type: "restart" }) },
      );

/** Closing counts every pick as told, so the Croupier sees first who has not had the floor (ruling 16). */
function unheard(screen: Screen, { parts, floor }: Talk): string | undefined {
  const seats = parts.filter(({ status, seat }) => status === "waiting" && seat !== floor).map(({ seat }) => seat);
  return seats.length > 0 ? screen.t("Dock.Unheard", { names: namesOf(screen, seats) }) : undefined;
}

/** The fourth place is the Croupier's. */
function croupierPlace(screen: Screen): Button | undefined {
  const { t, game, head } = screen;
  const { phase } = game;
  if (!screen.isCroupier) {
    const gone = screen.mySeat !== null && head.croupier !== null && !userAt(screen, head.croupier)?.active;
    return gone
      ? commandButton(screen, "take-over", t("Croupier.Take"), { type: "croupier" }, { detail: t("Croupier.Gone") })
      : undefined;
  }
  const advance = (name: "lobby" | "limits" | "cast" | "intro" | "epilogue"): Button =>
    commandButton(
      screen,
      `advance-${name}`,
      t(`Dock.Advance.${name}`),
      { type: "advance" },
      { look: "talk" in phase ? undefined : "primary" },
    );
  switch (phase.name) {
    case "lobby":
      if (presentSeats(screen).length >= MIN_PLAYERS) return advance("lobby");
      return { ...advance("lobby"), intent: localButton("", "", { panel: { name: "confirm", what: "few" } }).intent };
    case "betting":
      return commandButton(
        screen,
        "deal",
        t("Dock.Deal"),
        { type: "deal" },
        { look: awaitedBets(game).length === 0 ? "primary" : undefined, detail: t("Dock.DealTerms") },
      );
    case "playing":
      if (phase.turn === screen.seat) return undefined;
      return localButton(
        "play-for",
        t("Croupier.ActFor", { name: nameOf(screen.story, phase.turn) }),
        { acting: phase.turn },
        { look: "quiet" },
      );
    case "bank":
      return screen.waiting
        ? undefined
        : commandButton(screen, "reveal", t("Dock.Reveal"), { type: "reveal" }, { look: "primary" });
    case "narration":
      return commandButton(
        screen,
        "close",
        t("Dock.Close"),
        { type: "close" },
        { look: phase.talk.floor === null ? "primary" : undefined, detail: unheard(screen, phase.talk) },
      );
    case "closing":
      return undefined;
    case "limits":
    case "cast":
    case "intro":
    case "epilogue":
      return advance(phase.name);
  }
}

export function dockView(screen: Screen): View {
  const { t, seat, mySeat } = screen;
  const still = screen.stop !== null || screen.waiting === "dice";
  return {
    ...statusOf(screen),
    line: croupierLine(screen),
    acting:
      seat !== null &&
      seat !== mySeat &&
      localButton("stop-acting", t("Croupier.StopActing", { name: nameOf(screen.story, seat) }), {
        acting: null,
        stake: null,
      }),
    ...(still ? {} : { ...seatPlaces(screen), croupier: croupierPlace(screen) }),
  };
}
