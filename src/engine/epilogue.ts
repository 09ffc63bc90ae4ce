import { type Ending, FORTUNE, type Game, type Seat, inPlay, seatAt } from "./state.ts";

export interface Epilogue {
  fate: "game-over" | "fortune" | "onward";
  chips: "broke" | "scraping" | "modest" | "comfortable" | "fortune";
  debts: "none" | "personal" | "shady" | "deadly";
}

function chipsBand(chips: number): Epilogue["chips"] {
  if (chips >= FORTUNE) return "fortune";
  if (chips >= 12) return "comfortable";
  if (chips >= 7) return "modest";
  return chips >= 2 ? "scraping" : "broke";
}

function debtsBand(debts: number): Epilogue["debts"] {
  if (debts >= 7) return "deadly";
  if (debts >= 5) return "shady";
  return debts >= 1 ? "personal" : "none";
}

/** The seats that hold a fortune now, the richest first. */
export const fortunes = (game: Game): number[] =>
  inPlay(game)
    .filter((seat) => seatAt(game, seat).chips >= FORTUNE)
    .sort((a, b) => seatAt(game, b).chips - seatAt(game, a).chips);

export function epilogueOf({ chips, debts }: Seat, index: number, ending: Ending): Epilogue {
  const takenAway = ending.kind === "game-over" && ending.seat === index;
  return {
    fate: takenAway ? "game-over" : chips >= FORTUNE ? "fortune" : "onward",
    chips: chipsBand(chips),
    debts: debtsBand(debts),
  };
}

/** Whether the evening leaves a character any room to face their problem. */
export const outlookOf = ({ fate, chips, debts }: Epilogue): "open" | "tight" =>
  fate === "fortune" || (!["broke", "scraping"].includes(chips) && ["none", "personal"].includes(debts))
    ? "open"
    : "tight";
