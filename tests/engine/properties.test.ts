import assert from "node:assert/strict";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { apply } from "../../src/engine/apply.ts";
import { FACES, fullShoe, hasFace } from "../../src/engine/cards.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { refusalOf } from "../../src/engine/legal.ts";
import type { Move } from "../../src/engine/moves.ts";
import type { GameEvent } from "../../src/engine/record.ts";
import { restore } from "../../src/engine/restore.ts";
import { freeSeat, takeSeat } from "../../src/engine/seating.ts";
import { DEFAULT_OPTIONS, type Game, hasEntered, newGame, seated } from "../../src/engine/state.ts";
import { talkOf } from "../../src/engine/talk.ts";
import * as schema from "../../src/engine/schema.ts";
import { isUndoable } from "../../src/table/commands/declared/moves.ts";
import { seededChance } from "./table.ts";
import { onwardMove, someMoves } from "./walk.ts";

// `assert` in the loops: they make hundreds of thousands of checks, and `expect` is many times slower.

const noChance = () => assert.fail("a refusal used chance");
const NO_CHANCE: Chance = { card: noChance, dice: noChance, pick: noChance };

/** Any later write to the value throws. */
function freeze<T>(value: T): T {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function checkState(game: Game) {
  const cards = [...game.shoe, ...game.discards, ...game.bank, ...game.seats.flatMap((seat) => seat.hand)];
  assert.equal(cards.sort((a, b) => a - b).join(), fullShoe(game.options.decks).join(), "each card is in one place");
  assert(v.is(schema.game, game), "the game can be saved and read back");
  assert(seated(game).length <= 7, "at most seven are seated");
  if (game.phase.name !== "narration")
    assert(
      game.seats.every((seat) => seat.bet <= seat.chips),
      "stakes are covered",
    );

  const talk = talkOf(game);
  const waiting = talk?.parts.filter((part) => part.status === "waiting") ?? [];
  for (const { seat, face } of waiting) {
    assert.equal(game.seats[seat].presence, "here", "nobody absent is awaited");
    assert(face === null || !hasFace(game.ruledOut.themes, face), "no theme that is ruled out is to be told");
  }
  const floor = talk?.floor ?? null;
  assert(floor === null ? waiting.length === 0 : waiting.some((part) => part.seat === floor), "someone has the floor");

  const onward = onwardMove(game);
  assert.equal(onward && refusalOf(game, onward), null, "a legal move leads on");
}

/** The rulebook's payouts, worked out apart from the engine. */
function gain(hand: number[], bank: number[], bet: number, naturalBeats21: boolean) {
  const [mine, banks] = [hand, bank].map((cards) => {
    const values = cards.map((card) => [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10][card % 13]);
    let points = values.reduce((sum, value) => sum + value, 0);
    for (const value of values) if (value === 11 && points > 21) points -= 10;
    return { points, natural: points === 21 && cards.length === 2 };
  });
  const won = mine.natural ? 2 * bet : bet;
  if (mine.points > 21) return -bet;
  if (banks.points > 21 || mine.points > banks.points) return won;
  if (mine.points < banks.points) return -bet;
  if (!naturalBeats21 || mine.natural === banks.natural) return 0;
  return mine.natural ? won : -bet;
}

function checkMoney(before: Game, move: Move, after: Game, events: GameEvent[], dice: number[]) {
  const settled = before.phase.name !== "narration" && after.phase.name === "narration";
  before.seats.forEach(({ chips, debts, bet }, seat) => {
    const mine = "seat" in move && move.seat === seat;
    if (mine && move.type === "correct") ({ chips, debts } = move);
    if (mine && move.type === "borrow") {
      debts += 1;
      assert.equal(dice.length, Math.max(1, debts - 5), "one die, and one more for each debt beyond six");
      chips = Math.max(...dice) === 5 && debts >= 5 ? Math.max(0, chips - 1) : chips + 2;
    }
    const stake = mine && move.type === "double" ? 2 * bet : bet;
    if (settled && stake > 0) chips += gain(after.seats[seat].hand, after.bank, stake, after.options.naturalBeats21);
    assert.deepEqual([after.seats[seat].chips, after.seats[seat].debts], [chips, debts], "chips follow the rules");
  });
  const drawn = [after, before].map((game) => game.bank.length + game.seats.flatMap((seat) => seat.hand).length);
  const shuffles = drawn[0] - drawn[1] > before.shoe.length ? 1 : 0;
  assert.equal(after.blind, before.blind + shuffles, "the blind rises when the shoe runs out, and only then");
  assert.equal(events.filter((event) => event.type === "shuffled").length, shuffles);
}

const reached = new Set<string>();

function play(game: Game, move: Move, chance: Chance): Game {
  const refusal = refusalOf(game, freeze(move));
  if (refusal) {
    const result = apply(game, move, NO_CHANCE);
    assert("refusal" in result && result.refusal === refusal, "a refused move is not played");
    return game;
  }
  let dice: number[] = [];
  const result = apply(game, move, { ...chance, dice: (count) => (dice = chance.dice(count)) });
  assert("game" in result, "an allowed move is played");
  checkState(result.game);
  checkMoney(game, move, result.game, result.events, dice);
  for (const event of result.events) {
    reached.add(event.type === "ended" ? event.ending.kind : event.type);
    if (!("record" in event)) continue;
    assert(v.is(schema.round, event.record), "the round can be saved and read back");
    const { seats, loans, tellings } = event.record;
    const listed = seats.map(({ seat }) => seat);
    assert(
      [...loans, ...tellings].every(({ seat }) => listed.includes(seat)),
      "a record lists the seats it names",
    );
  }
  reached.add(move.type);
  return freeze(result.game);
}

function undo(earlier: Game, now: Game): Game {
  const game = restore(earlier, now);
  checkState(game);
  assert.deepEqual([game.ruledOut, game.options, game.blind], [now.ruledOut, now.options, earlier.blind]);
  game.seats.forEach(({ presence, chips, debts }, seat) => {
    const then = earlier.seats[seat] && hasEntered(earlier.seats[seat]) ? earlier.seats[seat] : { chips: 4, debts: 0 };
    assert.deepEqual([presence, chips, debts], [now.seats[seat].presence, then.chips, then.debts]);
  });
  reached.add("undo");
  return freeze(game);
}

const evenings = fc.record({
  players: fc.integer({ min: 1, max: 7 }),
  slowBank: fc.boolean(),
  ruledOut: fc.oneof(fc.constant([]), fc.subarray([...FACES]), fc.subarray([...FACES], { minLength: 51 })),
  steps: fc.array(
    fc.tuple(
      fc.oneof(
        { arbitrary: fc.constant("onward"), weight: 10 },
        { arbitrary: fc.constant("any"), weight: 12 },
        { arbitrary: fc.constantFrom("undo", "undo", "undo", "sit"), weight: 2 },
      ),
      fc.noBias(fc.nat()),
    ),
    { maxLength: 400, size: "max" },
  ),
});

test("whatever is played or undone, the rules hold and the game can be played to its end", () => {
  const property = fc.property(evenings, ({ players, slowBank, ruledOut, steps }) => {
    const themes = ruledOut.reduce((set, face) => set + 2 ** FACES.indexOf(face), 0);
    let game = newGame({ ...DEFAULT_OPTIONS, slowBank }, { themes, problems: [], questions: [] });
    for (let seat = 0; seat < players; seat++) game = freeze(takeSeat(game, seat, null));
    const history: Game[] = [];

    for (const [kind, seed] of steps) {
      const chance = seededChance(seed);
      if (kind === "undo") {
        const earlier = history.pop();
        if (earlier) game = undo(earlier, game);
      } else if (kind === "sit") {
        const free = freeSeat(game);
        const returning = game.seats.findIndex((seat) => seat.presence === "left");
        if (free !== null)
          game = freeze(returning >= 0 && chance.pick(2) ? takeSeat(game, returning) : takeSeat(game, free, null));
        checkState(game);
      } else {
        const moves = Object.values(someMoves(game, chance));
        for (const move of moves) if (refusalOf(game, move)) play(game, move, chance);
        // An evening that ends at the first chance would try little else.
        const legal = moves.filter((move) => !refusalOf(game, move) && (move.type !== "end" || seed % 16 === 0));
        // A card seldom comes back to the same teller, so that chance is never left to the draw.
        const denial = game.seats
          .map((_, seat): Move => ({ type: "neverTold", seat }))
          .find((move) => !refusalOf(game, move));
        const move = denial ?? (kind === "any" ? legal[chance.pick(legal.length)] : onwardMove(game));
        if (!move) continue;
        if (isUndoable(move.type)) history.push(game);
        game = play(game, move, chance);
      }
    }

    const chance = seededChance(steps.length);
    for (let move = onwardMove(game), count = 0; move; move = onwardMove(game)) {
      assert(count++ < 5000, "the game comes to an end");
      game = play(game, move, chance);
    }
  });
  // Shrinking whole evenings takes many minutes, so a failure is reported as it was found.
  fc.assert(property, { seed: 21, numRuns: 60, endOnFailure: true });

  const everyMove = Object.keys(someMoves(newGame(), seededChance(0)));
  const wanted = [...everyMove, "undo", "shuffled", "fortune", "game-over", "called"];
  expect(wanted.filter((name) => !reached.has(name))).toEqual([]);
});
