import { FACES } from "../../src/engine/cards.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Save, seatOf } from "../../src/table/save/save.ts";
import type { Random } from "../common/random.ts";

export const sitDown = (name: string): Command => ({ type: "sit", actor: null, card: null, character: { name } });

/** Something that nobody is waiting for. Many of these are refused, which is part of the point. */
export function whim({ head, limits }: Save, user: string, random: Random): Command {
  const { game } = head;
  const seat = seatOf(head, user) ?? 0;
  const other = random.between(0, Math.max(0, game.seats.length - 1));
  const about = { gameId: head.gameId, telling: `0-${other}-intro-intro` };
  const line = limits[0];
  return random.pick<Command>([
    { type: "note", ...about, text: `Noted ${random.id()}` },
    { type: "note", ...about, text: `[[1d6]] <b>é</b> ${random.id()}` },
    { type: "undo" },
    { type: "undo" },
    { type: "croupier" },
    { type: "borrow", seat },
    { type: "bet", seat, amount: random.between(1, 4) },
    { type: "hit", seat: other },
    { type: "swap", seat, prompt: "part" },
    { type: "pass", seat },
    { type: "floor", seat: other },
    { type: "presence", seat, presence: random.pick(["away", "away", "left"]) },
    { type: "correct", seat: other, chips: random.between(2, 9), debts: random.between(0, 4) },
    { type: "describe", seat, character: { look: random.id() } },
    { type: "rotate", on: !head.rotate },
    { type: "ruleOutTheme", face: random.pick(FACES), out: true },
    line && random.chance(0.3) ? { type: "removeLine", ...line } : { type: "addLine", kind: "veil", text: random.id() },
    { type: random.pick(["x-card", "x-card", "break"]) },
  ]);
}

/** How the group carries on after a stop. */
export function afterStop({ head, story }: Save, random: Random): Command {
  const [telling] = Object.keys(story.notes);
  return telling && random.chance(0.3) ? { type: "strike", gameId: head.gameId, telling } : { type: "resume" };
}
