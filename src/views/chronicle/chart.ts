import { at } from "../../engine/cards.ts";
import { FORTUNE, STARTING_CHIPS, seatAt } from "../../engine/state.ts";
import { once } from "../../story/once.ts";
import type { Story } from "../../story/gate.ts";
import { wasDealt } from "../../story/tellings.ts";
import { nameOf, purse } from "../common/labels.ts";
import type { Say } from "../common/say.ts";

/** One character's evening. Each has a chart of its own, so that no line is told from another by colour. */
export interface Trace {
  name: string;
  summary: string;
  /** SVG points in a box of 200 by 60, and the height of the fortune's line. */
  chips: string;
  debts: string;
  goal: number;
  /** The same as text, for Markdown and for the journal, which allows no SVG. */
  chipBars: string;
  debtBars: string;
}

const BARS = "▁▂▃▄▅▆▇█";
const MOST_BARS = 30;

type Lines = Omit<Trace, "name" | "summary">;

function linesOf(records: Story["rounds"], seats: number[]): Lines[] {
  // The betting that a game ended in has a point only if chips changed hands there.
  const rounds = records.filter((one) => wasDealt(one) || one.loans.length + one.corrected.length > 0);
  const span = rounds.at(-1)?.round ?? 0;
  const series = seats.map((seat) => {
    const points = rounds.flatMap(({ round, seats: all }) =>
      all.filter((other) => other.seat === seat).map(({ chips, debts }) => ({ round, chips, debts })),
    );
    const first = { round: (points[0]?.round ?? span + 1) - 1, chips: STARTING_CHIPS, debts: 0 };
    return { points: [first, ...points] };
  });
  const top = series.flatMap(({ points }) => points).reduce((most, p) => Math.max(most, p.chips, p.debts), FORTUNE);
  const y = (value: number): number => Math.round(570 - (540 * value) / top) / 10;
  return series.map(({ points }) => {
    const line = (key: "chips" | "debts"): string =>
      points.map((p) => `${Math.round(20 + (1960 * p.round) / Math.max(1, span)) / 10},${y(p[key])}`).join(" ");
    const step = Math.ceil(points.length / MOST_BARS);
    const bars = (key: "chips" | "debts"): string =>
      points
        .filter((_, index) => (points.length - 1 - index) % step === 0)
        .map((p) => BARS.charAt(Math.ceil((p[key] / top) * (BARS.length - 1))))
        .join("");
    return {
      chips: line("chips"),
      debts: line("debts"),
      goal: y(FORTUNE),
      chipBars: bars("chips"),
      debtBars: bars("debts"),
    };
  });
}

/** The lines change only when a round closes or someone joins. */
const drawn = once<Story["rounds"], Map<string, Lines[]>>(() => new Map());

export function chartOf(t: Say, story: Story, seats: number[]): Trace[] {
  const known = drawn(story.rounds);
  const lines = known.get(seats.join()) ?? linesOf(story.rounds, seats);
  known.set(seats.join(), lines);
  return seats.map((seat, index) => ({
    ...at(lines, index),
    name: nameOf(story, seat),
    summary: purse(t, seatAt(story.game, seat)),
  }));
}
