import { at } from "../../../engine/cards.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type Options } from "../../../engine/state.ts";
import type { Command } from "../../../table/commands/commands.ts";
import { type Button, commandButton } from "../../common/buttons.ts";
import { count } from "../../common/say.ts";
import { type Screen, presentSeats } from "../../common/screen.ts";

/**
 * Rounds at the 10th percentile, the median and the 90th, for 3, 5 and 7 players and 1 to 3 decks. Each is from 1,500
 * simulated games in which everyone bets the blind and plays sensibly.
 */
// prettier-ignore
const LENGTHS = [
  [[11, 15, 19], [17, 23, 29], [20, 29, 37]],
  [[9, 11, 14], [13, 17, 21], [16, 21, 27]],
  [[7, 9, 11], [11, 13, 16], [13, 17, 21]],
];
/** An assumption, and shown as one: a minute a telling, and two for the cards. */
export const minutesARound = (players: number): number => players + 2;

export function gameLength(
  seats: number,
  decks: number,
): { low: number; usual: number; high: number; minutes: number } {
  const players = Math.min(MAX_PLAYERS, Math.max(MIN_PLAYERS, seats));
  const row = (players - MIN_PLAYERS) / 2;
  const cell = (index: number, column: number): number => at(at(at(LENGTHS, index), decks - 1), column);
  const between = (column: number): number =>
    Math.round((cell(Math.floor(row), column) + cell(Math.ceil(row), column)) / 2);
  const usual = between(1);
  return { low: between(0), usual, high: between(2), minutes: Math.round((usual * minutesARound(players)) / 15) * 15 };
}

export interface OptionsView {
  decks: Button[];
  basis: string;
  why: Button["why"];
}

/** How many decks, and so how long a game. `place` keeps the ids apart where they show twice. */
export function optionsView(screen: Screen, place: string): OptionsView {
  const { t, game } = screen;
  const { options } = game;
  const players = Math.max(MIN_PLAYERS, presentSeats(screen).length);
  const option = (id: string, label: string, set: Partial<Options>, on: boolean, detail?: string): Button =>
    commandButton(screen, `${place}-${id}`, label, { type: "options", options: set }, { on, detail });
  const decks = ([1, 2, 3] as const).map((n) => {
    const { minutes, ...rounds } = gameLength(players, n);
    const time = t(minutes % 60 ? "Options.Time" : "Options.Hours", {
      hours: Math.floor(minutes / 60),
      minutes: minutes % 60,
    });
    return option(
      `decks-${n}`,
      count(t, "Count.Decks", n),
      { decks: n },
      options.decks === n,
      t("Options.Length", { ...rounds, time }),
    );
  });
  return { decks, basis: t("Options.Basis", { n: players }), why: decks[0]?.why };
}

/** The house rules, in the Croupier's panel. */
export function ruleSwitches(screen: Screen): Button[] {
  const { t, game, head } = screen;
  const { naturalBeats21, themesFrom, slowBank } = game.options;
  const ownCards = themesFrom === "hand";
  const rule = (id: string, label: string, command: Command, on: boolean): Button =>
    commandButton(screen, `panel-${id}`, label, command, { on, look: "switch" });
  const set = (options: Partial<Options>): Command => ({ type: "options", options });
  return [
    rule("natural", t("Options.Natural"), set({ naturalBeats21: !naturalBeats21 }), naturalBeats21),
    rule("own-cards", t("Options.OwnCards"), set({ themesFrom: ownCards ? "bank" : "hand" }), ownCards),
    rule("slow-bank", t("Options.SlowBank"), set({ slowBank: !slowBank }), slowBank),
    rule("rotate", t("Options.Rotate"), { type: "rotate", on: !head.rotate }, head.rotate),
  ];
}
