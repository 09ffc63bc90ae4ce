import { apply } from "../../src/engine/apply.ts";
import { FACES } from "../../src/engine/cards.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { queuedScenes } from "../../src/engine/debt.ts";
import { openBetting } from "../../src/engine/flow.ts";
import type { Move } from "../../src/engine/moves.ts";
import { DEFAULT_OPTIONS, type Game, newGame, newSeat } from "../../src/engine/state.ts";
import { BadScenario, type Scenario, type ScenarioStep } from "./scenario.ts";
import { scriptedChance } from "./scripted-chance.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";

export type Entry = Snapshot | "refused";

function firstBetting({ options, seats }: Scenario): Game {
  const game = newGame({ ...DEFAULT_OPTIONS, ...options });
  game.seats = seats.map((seat) => ({ ...newSeat(), ...seat, stage: "playing" }));
  openBetting(game);
  return game;
}

/** Null when the step's arguments are not a seat, an amount or a card: it is then refused like any illegal step. */
function moveOf([name, ...details]: ScenarioStep): Move | null {
  if (name === "deal" || name === "next") {
    return details.length === 0 ? { type: name === "deal" ? "deal" : "close" } : null;
  }
  const [seat, value] = details;
  if (typeof seat !== "number" || details.length !== (name === "bet" || name === "theme" ? 2 : 1)) return null;
  if (name === "bet") return typeof value === "number" ? { type: "bet", seat, amount: value } : null;
  if (name !== "theme") return { type: name, seat };
  const face = FACES.find((other) => other === value);
  return face ? { type: "pick", seat, face } : null;
}

/** At a table the deal waits for a debt scene; in a scenario it is told at once. */
function tellScene(game: Game, chance: Chance): Game {
  const [loan] = queuedScenes(game);
  if (!loan) return game;
  const result = apply(game, { type: "scene", seat: loan.seat }, chance);
  if ("refusal" in result) throw new Error(`A debt scene was refused: ${result.refusal}`);
  return result.game;
}

/** One entry for each step. */
export function playScenario(scenario: Scenario): Entry[] {
  const chance = scriptedChance(scenario.cards, scenario.dice);
  let game = firstBetting(scenario);
  return scenario.steps.map((step, index): Entry => {
    const move = moveOf(step);
    try {
      const result = move && apply(game, move, chance);
      if (!result || "refusal" in result) return "refused";
      game = tellScene(result.game, chance);
      return snapshotOf(game, result.events);
    } catch (error) {
      if (!(error instanceof BadScenario)) throw error;
      throw new BadScenario(`step ${index + 1}, ${JSON.stringify(step)}: ${error.message}`);
    }
  });
}
