import { queuedScenes } from "../../engine/debt.ts";
import { partOf, talkOf } from "../../engine/talk.ts";
import type { Command } from "./commands.ts";
import { digest } from "../../story/digest.ts";
import type { Save } from "../save/save.ts";

/**
 * What must still be true for a command to mean what its sender meant. It is narrower than the revision, so that seven
 * bets at once all land, and changes with the command's own effect, so that a second click does not.
 */
export function momentOf({ head, story }: Save, command: Command): string {
  const { game } = head;
  const seat = "seat" in command ? game.seats[command.seat] : undefined;
  const inGame = (...details: unknown[]): string => [head.gameId, ...details].join("/");
  const inPhase = (...details: unknown[]): string => inGame(game.round, game.phase.name, head.undos, ...details);
  const scene = queuedScenes(game)[0];
  switch (command.type) {
    case "x-card":
    case "addLine":
    case "removeLine":
    case "ruleOutTheme":
    case "ruleOutProblem":
      return "";
    case "break":
    case "resume":
    case "replace":
      return inGame(head.stops);
    case "note":
      return inGame(digest(story.notes[command.speech] ?? ""));
    case "strike":
    case "sit":
    case "describe":
    case "ready":
    case "presence":
    case "croupier":
    case "rotate":
    case "options":
    case "restart":
      return inGame();
    case "draw":
      return inGame(seat?.character);
    case "hit":
    case "stand":
    case "double":
      return inPhase(seat?.hand.length);
    case "borrow":
      return inPhase(seat?.debts, game.loans.filter((loan) => loan.seat === command.seat).length);
    case "correct":
      return inPhase(seat?.chips, seat?.debts);
    case "scene":
      return inPhase(scene && game.loans.indexOf(scene));
    case "swap":
      return inPhase(
        partOf(game, command.seat)?.swaps,
        command.prompt === "scene" && scene && game.loans.indexOf(scene),
      );
    case "pick":
      return inPhase(command.face ?? partOf(game, command.seat)?.face);
    case "spoken":
      return inPhase(talkOf(game)?.spoken.length);
    case "reveal":
      return inPhase(game.bank.length);
    case "undo":
      return inPhase(head.moves);
    default:
      return inPhase();
  }
}
