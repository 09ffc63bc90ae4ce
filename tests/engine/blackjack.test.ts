import { describe, expect, test } from "vitest";
import { FACES, faceOf } from "../../src/engine/cards.ts";
import { total } from "../../src/engine/hand.ts";
import { outcomeAt } from "../../src/engine/record.ts";
import { faces, tableOf } from "./table.ts";

describe("a hand", () => {
  test.each([
    ["2S 9H", 11],
    ["10S JH", 20],
    ["QS KH 2D", 22],
    ["AS 6H", 17],
    ["AS 6H 9D", 16],
    ["AS AH", 12],
    ["AS AH 9D", 21],
    ["AS AH KD", 12],
  ])("of %s is worth %i, in any deck", (hand, points) => {
    for (const deck of [0, 1, 2]) expect(total(faces(hand).map((f) => FACES.indexOf(f) + 52 * deck))).toBe(points);
  });
});

describe("betting", () => {
  test.each([
    [1, "belowBlind"],
    [2, null],
    [2.5, "notWhole"],
    [4, null],
    [5, "tooFewChips"],
  ])("%d with 4 chips and a blind of 2 is refused as: %s", (amount, refusal) => {
    const table = tableOf(1);
    table.game.blind = 2;
    expect(table.refusal({ type: "bet", seat: 0, amount })).toBe(refusal);
  });

  test("the deal waits for every bet, and a bet may change until then", () => {
    const table = tableOf(2).play({ type: "bet", seat: 0, amount: 4 }, { type: "bet", seat: 0, amount: 2 });
    expect(table.refusal({ type: "deal" })).toBe("awaitingBets");
    table.deal("2S 3S 4S 5S 6S");
    expect(table.game.seats.map((seat) => seat.bet)).toEqual([2, 1]);
    expect(table.refusal({ type: "bet", seat: 0, amount: 1 })).toBe("wrongPhase");
  });
});

describe("playing", () => {
  test("each seat gets its two cards, then the Bank gets one", () => {
    const { game } = tableOf(2).deal("2S 3S 4S 5S 6S");
    expect(game.seats.map((seat) => seat.hand.map(faceOf))).toEqual([faces("2S 3S"), faces("4S 5S")]);
    expect(game.bank.map(faceOf)).toEqual(["6S"]);
  });

  test("seats play in turn, and a blackjack, a soft 21 or a bust is finished at once", () => {
    const table = tableOf(4).deal("AS KS AH 2H 10C 6C 2D 3D 9D 8H KC");
    expect(table.game.phase).toEqual({ name: "playing", turn: 1 });
    expect(table.refusal({ type: "hit", seat: 2 })).toBe("notYourTurn");
    table.play({ type: "hit", seat: 1 }, { type: "hit", seat: 2 });
    expect(table.game.phase).toEqual({ name: "playing", turn: 3 });
  });

  test("a double takes one card, ends the hand and plays for twice the bet", () => {
    const table = tableOf(1).play({ type: "bet", seat: 0, amount: 2 }).deal("2S 3S 10D 4S 6D KD");
    expect(table.play({ type: "double", seat: 0 }).chips).toEqual([8]);
    expect(table.game.seats[0]).toMatchObject({ bet: 4, doubled: true, hand: { length: 3 } });
  });

  test("a double needs two cards and the chips", () => {
    const table = tableOf(1).deal("2S 3S 10D 4S").play({ type: "hit", seat: 0 });
    expect(table.refusal({ type: "double", seat: 0 })).toBe("doubleNeedsTwoCards");
    const short = tableOf([{ chips: 5, bet: 3 }]).deal("2S 3S 10D");
    expect(short.refusal({ type: "double", seat: 0 })).toBe("doubleNeedsChips");
  });
});

describe("a bet of 2 from 4 chips", () => {
  test.each([
    ["KS QS", "10D 9D", false, "win", 6],
    ["KS 9S", "10D 9D", false, "tie", 4],
    ["KS 8S", "10D 9D", false, "loss", 2],
    ["2S 3S", "10D 6D 7D", false, "win", 6],
    ["KS 6S 7S", "10D 6D 7D", false, "loss", 2],
    ["KS 8S", "AD 6D", false, "win", 6],
    ["AS KS", "10D QD", false, "blackjack", 8],
    ["AS KS", "10D 6D 7D", false, "blackjack", 8],
    ["5S 6S KS", "10D QD", false, "win", 6],
    ["AS KS", "5D 6D KD", false, "tie", 4],
    ["AS KS", "5D 6D KD", true, "blackjack", 8],
    ["5S 6S KS", "AD KD", false, "tie", 4],
    ["5S 6S KS", "AD KD", true, "loss", 2],
    ["AS KS", "AD KD", true, "tie", 4],
  ])("on %s against %s (house rule: %s) is a %s and leaves %i", (hand, bank, naturalBeats21, outcome, chips) => {
    const [first, second, ...hits] = faces(hand);
    const [up, ...drawn] = faces(bank);
    const table = tableOf([{ bet: 2 }], { naturalBeats21 }).deal([first, second, up, ...hits, ...drawn].join(" "));
    hits.forEach(() => table.play({ type: "hit", seat: 0 }));
    if (table.phase === "playing") table.play({ type: "stand", seat: 0 });
    expect(table.game.bank.map(faceOf)).toEqual(faces(bank));
    expect([outcomeAt(table.game, 0), ...table.chips]).toEqual([outcome, chips]);
  });
});

test("a slow Bank turns one card at a time, and pays only after the last", () => {
  const table = tableOf(1, { slowBank: true }).round("KS QS 2D 5D KD");
  expect([table.phase, table.game.bank.length]).toEqual(["bank", 1]);
  table.play({ type: "reveal" });
  expect([table.phase, outcomeAt(table.game, 0), ...table.chips]).toEqual(["bank", null, 4]);
  table.play({ type: "reveal" });
  expect([table.phase, outcomeAt(table.game, 0), ...table.chips]).toEqual(["narration", "win", 5]);
});

describe("the options", () => {
  test("are chosen before the first deal, but for the Bank's pace", () => {
    const table = tableOf(1).play({ type: "options", options: { decks: 3 } });
    expect(table.game.shoe).toHaveLength(156);
    table.deal("2S 2S 2S");
    expect(table.refusal({ type: "options", options: { naturalBeats21: true } })).toBe("optionsLocked");
    expect(table.refusal({ type: "options", options: { slowBank: true } })).toBeNull();
  });

  test("keep a value that a move leaves undefined", () => {
    const table = tableOf(1, { decks: 2 }).play({ type: "options", options: { decks: undefined, slowBank: true } });
    expect(table.game.options).toMatchObject({ decks: 2, slowBank: true });
  });
});
