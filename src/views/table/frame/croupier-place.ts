import { awaitedBets } from "../../../engine/blackjack.ts";
import { MIN_PLAYERS, type Talk } from "../../../engine/state.ts";
import { type Button, commandButton, localButton, whyNot } from "../../common/buttons.ts";
import { shortNameOf } from "../../common/labels.ts";
import { type Screen, presentSeats, userAt } from "../../common/screen.ts";
import { namesOf } from "./status.ts";
import { confirmation } from "../../common/confirmation.ts";

/** In a button. Past that they are counted, and their seats say who they are. */
const ROOM_FOR_NAMES = 24;

export const restartButton = (screen: Screen, id: string): Button =>
  screen.game.phase.name === "closing"
    ? commandButton(screen, id, screen.t("Croupier.NewGame"), { type: "restart" })
    : localButton(
        id,
        screen.t("Croupier.NewGame"),
        { panel: confirmation("restart", { type: "restart" }) },
        { why: whyNot(screen, { type: "restart" }) },
      );

/** Closing counts every pick as told, so the Croupier sees first who has not had the floor (ruling 16). */
function unheard(screen: Screen, { parts, floor }: Talk, byName = false): string | undefined {
  const seats = parts.filter(({ status, seat }) => status === "waiting" && seat !== floor).map(({ seat }) => seat);
  const names = seats.map((seat) => shortNameOf(screen.story, seat)).join(", ");
  if (byName && names && names.length <= ROOM_FOR_NAMES) return screen.t("Dock.Untold", { names });
  if (seats.length > 1) return screen.t("Dock.UnheardMany", { n: seats.length });
  return seats.length > 0 ? screen.t("Dock.Unheard", { names: namesOf(screen, seats) }) : undefined;
}

/** The fourth place is the Croupier's. */
export function croupierPlace(screen: Screen): Button | undefined {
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
      return {
        ...advance("lobby"),
        intent: localButton("", "", { panel: confirmation("few", { type: "advance" }) }).intent,
      };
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
        t("Croupier.ActFor", { name: shortNameOf(screen.story, phase.turn) }),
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
      return advance(phase.name);
    case "epilogue":
      return { ...advance(phase.name), detail: unheard(screen, { ...phase.talk, floor: null }, true) };
  }
}
