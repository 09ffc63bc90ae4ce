import { refusalOf } from "../../engine/legal.ts";
import type { SeatMove } from "../../engine/moves.ts";
import { freeSeat } from "../../engine/seating.ts";
import { MAX_PLAYERS, hasEntered, seatAt, seated } from "../../engine/state.ts";
import { needsPick, speakers, talkOf } from "../../engine/talk.ts";
import type { Command, Refusal } from "./commands.ts";
import { BOUNDS } from "../../story/bounds.ts";
import { UNDOABLE } from "../save/save-schema.ts";
import { type Character, type Head, type Line, type Save, seatOf } from "../save/save.ts";
import { parseSpeech } from "../speech.ts";

export interface TableUser {
  id: string;
  name: string;
  active: boolean;
  isGM: boolean;
  /** May write the table's document, and so be the authority. */
  canWrite: boolean;
}

/** Who asks, among whom. */
export interface Asker {
  user: string;
  users: readonly TableUser[];
}

type Verdict = Refusal | null;

const need = (condition: boolean, refusal: Refusal): Verdict => (condition ? null : refusal);
const PICTURE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

export const isUndoable = (command: Command): boolean => UNDOABLE.some((type) => type === command.type);
export const sameLine = (a: Line, b: Line): boolean => a.kind === b.kind && a.text.trim() === b.text.trim();

export function characterRefusal({ name = "", age = null, look = "", portrait = "" }: Partial<Character>): Verdict {
  return (
    need(name.length <= BOUNDS.name, "nameTooLong") ??
    need(look.length <= BOUNDS.look, "lookTooLong") ??
    need(age === null || (Number.isInteger(age) && age >= BOUNDS.youngest && age <= BOUNDS.oldest), "badAge") ??
    need(portrait === "" || (portrait.length <= BOUNDS.portrait && PICTURE.test(portrait)), "badPortrait")
  );
}

/** The one function that says what a user may do now. Both the buttons and the authority ask it. */
export function judge(save: Save, asker: Asker, command: Command): Verdict {
  const { head } = save;
  const mine = seatOf(head, asker.user);
  const sitting = need(mine !== null, "notSeated");
  const croupier = sitting ?? need(mine === head.croupier, "notCroupier");
  const running = need(head.stop === null, "stopped");
  switch (command.type) {
    case "x-card":
      return null;
    case "break":
      return running;
    case "resume":
      return need(head.stop !== null, "notStopped");
    case "replace":
      return need(head.stop === "x-card", "notStopped") ?? refusalOf(head.game, command);
    case "strike":
      return need(head.stop === "x-card", "notStopped") ?? need(command.speech in save.story.notes, "noChange");
    case "ruleOutTheme":
    case "ruleOutProblem":
      return refusalOf(head.game, command);
    case "addLine":
      return (
        need(command.text.trim() !== "", "emptyLine") ??
        need(command.text.length <= BOUNDS.line, "lineTooLong") ??
        need(!save.lines.some((line) => sameLine(line, command)), "noChange") ??
        need(save.lines.length < BOUNDS.lines, "tooManyLines")
      );
    case "removeLine":
      return need(
        save.lines.some((line) => sameLine(line, command)),
        "noChange",
      );
    case "sit":
      return characterRefusal(command.character) ?? sitRefusal(head, asker.user, command.actor);
    case "note": {
      const { round, seat } = parseSpeech(command.speech);
      return (
        sitting ??
        need(round <= head.game.round && seat < head.users.length, "noSuchSpeech") ??
        need(command.text.length <= BOUNDS.note, "noteTooLong")
      );
    }
    case "describe": {
      const allowed = head.users[command.seat] === asker.user || isGM(asker) || croupier === null;
      return (
        need(command.seat < head.users.length, "noSuchSeat") ??
        need(allowed, "notYourSeat") ??
        characterRefusal(command.character)
      );
    }
    case "croupier":
      return sitting ?? need(mine !== head.croupier, "noChange") ?? need(isHere(head, mine), "away");
    case "rotate":
      return croupier ?? need(command.on !== head.rotate, "noChange");
    case "undo":
      return croupier ?? running ?? need(head.undoable > 0, "nothingToUndo");
    case "restart":
      return croupier ?? running ?? need(head.game.phase.name !== "lobby", "noChange");
    default: {
      const who = "seat" in command ? seatRefusal(head, asker, command) : croupier;
      const pauses = isUndoable(command) || command.type === "draw";
      return who ?? (pauses ? running : null) ?? refusalOf(head.game, command);
    }
  }
}

const isGM = ({ user, users }: Asker): boolean => users.some((other) => other.id === user && other.isGM);
const isHere = (head: Head, seat: number | null): boolean =>
  seat !== null && seatAt(head.game, seat).presence === "here";

function sitRefusal(head: Head, user: string, actor: string | null): Verdict {
  const own = head.game.seats[head.users.indexOf(user)];
  if (!own) return need(freeSeat(head.game) !== null, "tableFull");
  if (own.presence === "left") return need(seated(head.game).length < MAX_PLAYERS, "tableFull");
  // Sitting down again with another Actor changes characters, until play has begun.
  return need(actor !== null, "noChange") ?? need(!hasEntered(own), "hasCharacter");
}

function seatRefusal(head: Head, asker: Asker, move: SeatMove): Verdict {
  const { game } = head;
  const mine = seatOf(head, asker.user);
  const croupier = mine !== null && mine === head.croupier;
  if (move.type === "presence") {
    if (game.seats[move.seat]?.presence === "left") return "noSuchSeat";
    // Seats held by people who never come back must not keep everyone else from the table.
    const deserted = !asker.users.some((user) => user.active && seatOf(head, user.id) !== null);
    if (move.presence === "left" && (isGM(asker) || deserted)) return null;
  }
  if (croupier) return null;
  if (mine === null) return "notSeated";
  if (move.type === "correct") return "notCroupier";
  if (move.seat !== mine) return "notYourSeat";
  const talk = talkOf(game);
  // The floor is free to take while its holder is still choosing a theme.
  return move.type === "floor" && talk ? need(speakers(talk).every(needsPick), "floorTaken") : null;
}
