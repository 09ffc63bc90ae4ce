import { queuedScenes } from "../../../engine/debt.ts";
import { isAllowed } from "../../../engine/prompts.ts";
import { hasEntered, seatAt } from "../../../engine/state.ts";
import { needsPick, offeredThemes, partOf, talkOf } from "../../../engine/talk.ts";
import { awaited } from "../../../engine/turns.ts";
import { type Button, button, commandButton, localButton, offered, whyNot } from "../../common/buttons.ts";
import type { PlainKey } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { maySit, sitButton } from "../../guests/guests.ts";
import { borrowButton } from "../felt/betting.ts";
import { restartButton } from "./croupier-place.ts";
import { declineButton, passButton } from "./decline.ts";

/**
 * Three places for the seat's buttons, which never move. The third holds what to do next.
 * What cannot be taken back (Borrow, Hit, Stand, Double, New
 * game) only appears where the phase before had nothing, a disabled button or a harmless one.
 */
export interface Places {
  first?: Button;
  second?: Button;
  stepper?: { amount: number; less: Button; more: Button };
  third?: Button;
}

function bettingPlaces(screen: Screen, index: number): Places {
  const { t, game } = screen;
  if (queuedScenes(game)[0]?.seat === index)
    return {
      third: commandButton(screen, "scene", t("Dock.Spoken"), { type: "scene", seat: index }, { look: "primary" }),
    };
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
      placed ? t("Dock.Placed") : t("Dock.Bet", { n: amount }),
      { type: "bet", seat: index, amount },
      {
        // Nobody is urged to bet while a debt scene is being told.
        look: queuedScenes(game).length === 0 ? "primary" : undefined,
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
  const { t, game, story } = screen;
  const part = partOf(game, seat);
  if (part?.status !== "waiting") return { third: rejoinButton(screen, seat) };
  // An introduction or an epilogue is not shown ahead, so there is no question to turn down yet.
  if (game.phase.name !== "narration" && talkOf(game)?.floor !== seat) return { second: passButton(screen, seat) };
  const second = declineButton(screen, needsPick(part));
  if (needsPick(part)) {
    const barren = !offeredThemes(game, seat).some((face) => isAllowed(game, face));
    const label = t(barren ? "Talk.Elsewhere" : "Talk.Chance");
    return { second, third: commandButton(screen, "chance", label, { type: "pick", seat, face: null }) };
  }
  if (talkOf(game)?.floor === seat)
    return {
      second,
      third: commandButton(screen, "spoken", t("Dock.Spoken"), { type: "spoken", seat }, { look: "primary" }),
    };
  return {
    second,
    third: !story.onStage ? offered(screen, "take-floor", t("Dock.TakeFloor"), { type: "floor", seat })[0] : undefined,
  };
}

export function seatPlaces(screen: Screen): Places {
  const { t, game, seat: index } = screen;
  const { name } = game.phase;
  if (screen.waiting === "bank") return { first: button("skip-reveal", t("Dock.SkipReveal"), { type: "skipReveal" }) };
  if (index === null) return { third: sitButton(screen) };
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
      third: maySit(screen) || !screen.hasAccounts ? sitButton(screen) : undefined,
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
