import { type Game, seatAt } from "../../engine/state.ts";
import { awaited, beforeResults, holdsUp } from "../../engine/turns.ts";
import type { Evening } from "../../story/evening.ts";
import type { GameCard } from "../../story/game-card.ts";
import { Story } from "../../story/gate.ts";
import type { Playset } from "../../story/playset.ts";
import type { Command } from "../../table/commands/commands.ts";
import type { Verdict } from "../../table/commands/refusals.ts";
import type { TableUser } from "../../table/commands/who.ts";
import {
  type Head,
  type Save,
  type Seating,
  eveningOf,
  seatOf,
  seatsOf,
  strikesOf,
  userOf,
} from "../../table/save/save.ts";
import { resumesOnText, stoppedTellings } from "../../table/save/stop.ts";
import type { Link } from "../../table/sync/session.ts";
import type { Drafts } from "./drafts.ts";
import { nameOf, undoneText } from "./labels.ts";
import type { Local, NoteTarget } from "./local.ts";
import type { Say } from "./say.ts";
import type { PastCharacter } from "../../story/past-characters.ts";
import type { Taught } from "./taught.ts";
import type { RulesPage } from "./rules-page.ts";
import { queuedScenes } from "../../engine/debt.ts";
import { accountOf } from "../../story/owner.ts";

export interface Viewer extends TableUser {
  color: string;
}

/** A playset that a GM may pick. Only the world's own can be edited. */
export interface ListedPlayset {
  key: string;
  playset: Playset;
  source: string;
  editable: boolean;
}

/** Where a practice game's guidance stands. */
export interface PracticeState {
  /** What the Next button would have the house do. */
  next: Command | null;
  triedXCard: boolean;
  /** The real table is waiting for this user. */
  called: boolean;
}

/** What a screen knows besides the save. */
export interface Surroundings {
  t: Say;
  stop: Head["stop"];
  link: Link;
  me: Viewer;
  users: Viewer[];
  local: Local;
  drafts: Drafts;
  hints: boolean;
  taught?: Taught;
  /** In milliseconds since 1970. */
  now: number;
  canBrowse: boolean;
  /** People have accounts and screens of their own, so a seat can change hands. */
  hasAccounts: boolean;
  hasMusic: boolean;
  pending: Command[];
  /** The seats at which someone is typing, on other screens. */
  writers?: readonly number[];
  /** Only in a practice game. */
  practice?: PracticeState;
  refusalOf(command: Command): Verdict;
  hasSheet(seat: number): boolean;
  /** What this screen's player has written of a character of theirs, for their eyes only. */
  detailsOf(seat: number): string;
  playsets(): ListedPlayset[];
  rules(): RulesPage[];
}

/** All that a view may know: the table, and who is looking at it. The story is here only as the gate lets it through. */
export interface Screen extends Surroundings {
  head: Head;
  /** The game as shown, which trails the head's while the Bank's cards are being turned. */
  game: Game;
  story: Story;
  /** What this screen is still playing out. */
  waiting: "bank" | "dice" | null;
  /** The seats played from this screen: its user's own, and any guests'. */
  mySeats: number[];
  /** Of those, the one whose turn it is, or else the user's own. */
  mySeat: number | null;
  /** The seat that the buttons play: that one, or the one that the Croupier is playing for. */
  seat: number | null;
  isCroupier: boolean;
  /** Under the X-card: the tellings that it is about, and whether going on would show a posted text again. */
  stopped: { about: string[]; showsText: boolean } | null;
  /** The move that an undo would take back. */
  lastMove: string | undefined;
  /** Oldest first, with those that were deleted. Listing them parses no game. */
  pastGames(): PastGame[];
  pastStory(gameId: string): Story | undefined;
  strikesOf(target: NoteTarget): number;
}

export interface PastGame {
  gameId: string;
  number: number;
  /** Only its characters are left. */
  deleted: boolean;
  /** Undefined if it was deleted, or cannot be read. */
  card: GameCard | undefined;
  characters: PastCharacter[];
}

const pastGamesOf = ({ past }: Save): PastGame[] =>
  past.all.map(({ gameId, isDeleted, header: { number, card, characters } }) => ({
    gameId,
    number,
    deleted: isDeleted,
    card,
    characters,
  }));

/** What one screen is playing out after a move was saved. */
export interface Pace {
  /** While the Bank's cards are being turned: how many show. */
  bankShown: number | null;
  /** While dice roll on the screen: the save from before the loan. */
  held: Save | null;
}

/** Any game's story, less what the present game hides and all that has been struck in it since. */
export function storyOf(save: Save, stopped: boolean, past?: Evening): Story {
  return new Story(past ?? eveningOf(save), { ruledOut: save.head.game.ruledOut, stopped });
}

/** Around one screen, the seat follows whoever is awaited. */
function seatInTurn(table: Seating, game: Game, user: string, chosen: number | null): number | null {
  const mine = seatsOf(table, user);
  if (chosen !== null && mine.includes(chosen)) return chosen;
  const here = mine.filter((seat) => seatAt(game, seat).presence === "here");
  const betting = game.phase.name === "betting" && queuedScenes(game).length === 0;
  return (
    here.find((seat) => betting && seatAt(game, seat).stage === "entering") ??
    awaited(game).find((seat) => here.includes(seat)) ??
    here.find((seat) => holdsUp(game, seat) || (seatAt(game, seat).stage === "making" && game.round > 0)) ??
    ("talk" in game.phase ? game.phase.talk.parts : []).find(
      ({ seat, status }) =>
        (status === "waiting" || (status === "passed" && game.phase.name === "closing")) && here.includes(seat),
    )?.seat ??
    here.find((seat) => seat === seatOf(table, user)) ??
    here[0] ??
    seatOf(table, user) ??
    mine[0] ??
    null
  );
}

export function screenOf(latest: Save, around: Surroundings, { held, bankShown }: Pace): Screen {
  const { t, me, local, stop } = around;
  // What is held back is the game alone: a strike or a limit counts at once.
  const { head, undo } = held ?? latest;
  const game = bankShown === null ? head.game : beforeResults(head.game, bankShown);
  const seating = { head, story: latest.story };
  const mySeats = seatsOf(seating, me.id);
  const stopped = stop === "x-card";
  const evening = { ...eveningOf(latest), game, rounds: (held ?? latest).story.rounds };
  const story = new Story(evening, { ruledOut: latest.head.game.ruledOut, stopped, seats: mySeats });
  const isCroupier = mySeats.includes(head.croupier ?? -1);
  const mySeat = seatInTurn(seating, game, me.id, local.acting);
  const last = undo[head.moves - 1];
  return {
    ...around,
    head,
    game,
    story,
    waiting: held ? "dice" : bankShown === null ? null : "bank",
    mySeats,
    mySeat,
    seat: isCroupier && local.acting !== null && local.acting < game.seats.length ? local.acting : mySeat,
    isCroupier,
    stopped: stopped ? { about: stoppedTellings(latest), showsText: resumesOnText(latest) } : null,
    lastMove: last && undoneText(t, last.move, last.seat === null ? null : nameOf(story, last.seat)),
    pastGames: () => pastGamesOf(latest),
    pastStory(gameId) {
      const past = latest.past.game(gameId);
      return past && storyOf(latest, stopped, past);
    },
    strikesOf: ({ gameId, telling }) => strikesOf(latest, gameId, telling),
  };
}

export const userAt = (screen: Screen, seat: number): Viewer | undefined =>
  screen.users.find((user) => user.id === userOf(screen, seat));

/** The seats of those who are really at the table: neither away nor offline. */
export const presentSeats = (screen: Screen): number[] =>
  screen.game.seats.flatMap(({ presence }, seat) =>
    presence === "here" && userAt(screen, seat)?.active ? [seat] : [],
  );

/** The present game's story, or an earlier one's. */
export const storyById = (screen: Screen, gameId: string): Story | undefined =>
  gameId === screen.story.gameId ? screen.story : screen.pastStory(gameId);

/** The screen plays for someone besides its user, so it must say for whom. */
export const isShared = ({ mySeats, story }: Screen): boolean => mySeats.some((seat) => !accountOf(story.people[seat]));
