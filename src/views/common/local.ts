// What one screen has opened or chosen, which nobody else sees, and how long each choice lasts.
import type { Game } from "../../engine/state.ts";
import { holdsUp } from "../../engine/turns.ts";
import { talkOf } from "../../engine/talk.ts";
import type { Head } from "../../table/save/save.ts";

export interface NoteTarget {
  gameId: string;
  telling: string;
}

/** A telling that this screen is writing, or answering from a seat. */
export interface Pen extends NoteTarget {
  kind: "write" | "answer";
  seat: number;
}

export const EDITOR_PAGES = ["place", "themes", "problems", "debts", "cast"] as const;

export interface Confirmation {
  name: "confirm";
  /** Its words are under `Confirm` in the language files. */
  what:
    | "few"
    | "end"
    | "restart"
    | "lift"
    | "resumeGame"
    | "strike"
    | "deleteGame"
    | "deletePlayset"
    | "replacePlayset"
    | "paste"
    | "removeCharacter"
    | "replaceCharacter";
  /** What a yes does, as a button carries it. */
  intent: string;
  /** The name of what would be lost. A question goes by its key, and a game or a telling by its id, so that no button carries their words. */
  about: string;
  /** The panel that a no goes back to. */
  back: Panel | null;
}

export type Panel =
  | { name: "menu" }
  | { name: "limits" }
  | { name: "croupier" }
  | { name: "playsets" }
  | { name: "editor"; key: string; page: (typeof EDITOR_PAGES)[number] }
  | { name: "casting" }
  | { name: "rules"; page?: string }
  | Confirmation
  /** `last` is the last round on show. With a `seat`, it is read by character. */
  | { name: "chronicle"; gameId: string; last?: number; seat?: number }
  /** `since` is how far this browser had seen. */
  | { name: "previously"; since?: { round: number; told: string[] } }
  | { name: "games"; renaming?: string }
  | { name: "seats"; chosen?: { seat: number; user: string } }
  | { name: "guests" }
  | { name: "arrival" }
  /** `from` is the first row on show. */
  | { name: "earlier"; from: number }
  | { name: "seat"; seat: number };

export interface Local {
  panel: Panel | null;
  /** The seat that the buttons play instead of one's own: anyone's for the Croupier, or a guest's. */
  acting: number | null;
  stake: number | null;
  /** The themes are on show again, for someone who has picked one already. */
  changing: boolean;
  /** The ways out of a prompt are on show. */
  declining: boolean;
  /** The window shows the stage alone, in its room or on a colour to key out. */
  display: "room" | "keyed" | null;
  /** The telling that was chosen for the note field. */
  noteFor: NoteTarget | null;
  pen: Pen | null;
  /** The written telling that its reader has sent off the stage. */
  read: string | null;
  /** The revision of the last late post that its reader has put away. */
  lateRead: number;
  /** Under the X-card: it is about the other thing on the stage, and what was written is to stay. */
  dropsOther: boolean;
  keepWords: boolean;
  /** What the next download is to hold besides the story (ruling 24). */
  withLimits: boolean;
  withPlayers: boolean;
}

export const NOTHING_LOCAL: Local = {
  panel: null,
  acting: null,
  stake: null,
  changing: false,
  declining: false,
  display: null,
  noteFor: null,
  pen: null,
  read: null,
  lateRead: 0,
  dropsOther: false,
  keepWords: false,
  withLimits: false,
  withPlayers: false,
};

/** The table as one screen last drew it. */
export type Seen = Pick<Head, "gameId" | "game" | "stop" | "stops">;

const phaseOf = ({ round, phase }: Game): string => [round, phase.name].join();

/** What is left of a screen's choices once the table has gone from `before` to `now`. */
export function carriedOver(local: Local, before: Seen, now: Seen): Local {
  if (before.gameId !== now.gameId) return { ...NOTHING_LOCAL, display: local.display };
  const { panel, acting } = local;
  const samePhase = phaseOf(before.game) === phaseOf(now.game);
  const stopped = now.stop !== null && (now.stop !== before.stop || now.stops !== before.stops);
  const turnEnded = acting !== null && holdsUp(before.game, acting) && !holdsUp(now.game, acting);
  const floorMoved = !samePhase || talkOf(before.game)?.floor !== talkOf(now.game)?.floor;
  const outdated = !samePhase && panel?.name === "confirm" && panel.what === "few";
  return {
    ...local,
    ...((!samePhase || turnEnded) && { acting: null, stake: null }),
    ...(stopped && { dropsOther: false, keepWords: false }),
    ...((stopped || outdated) && { panel: null }),
    ...((floorMoved || stopped) && { noteFor: null, changing: false, declining: false }),
  };
}
