import { describe, expect, test } from "vitest";
import { FACES, fullShoe } from "../../src/engine/cards.ts";
import { faces, tableOf } from "./table.ts";

// Four cards to the seats and one to the Bank, a hit, a double, then three more to the Bank.
const ROUND = "2S 3S 5H 6H 2D 4S 9H 3D 4D 9D";
const DRAWN = faces(ROUND).map((face) => FACES.indexOf(face));
const sorted = (cards: number[]) => cards.toSorted((a, b) => a - b);

describe.each([false, true])("with slowBank %s", (slowBank) => {
  function playRound(cardsLeft: number) {
    const table = tableOf(2, { slowBank });
    table.game.shoe = DRAWN.slice(0, cardsLeft);
    table.game.discards = fullShoe(1).filter((card) => !table.game.shoe.includes(card));
    table.deal(ROUND).play({ type: "hit", seat: 0 }, { type: "stand", seat: 0 }, { type: "double", seat: 1 });
    while (table.phase === "bank") table.play({ type: "reveal" });
    return table;
  }

  test.each([...DRAWN.keys()])(
    "a shoe empty after %i cards takes back the discards alone, for a blind of 2",
    (left) => {
      const { game, events, chips } = playRound(left);
      expect(events.filter((event) => event.type === "shuffled")).toEqual([{ type: "shuffled", blind: 2 }]);
      expect(game).toMatchObject({ blind: 2, discards: [], seats: [{ bet: 1 }, { bet: 2 }] });
      expect(sorted(game.shoe)).toEqual(fullShoe(1).filter((card) => !DRAWN.includes(card)));
      expect(chips).toEqual([3, 6]);
    },
  );

  test("a shoe emptied by the round's last card raises nothing until the next deal", () => {
    const table = playRound(DRAWN.length).pick("2D 2D").close();
    expect(table.game).toMatchObject({ blind: 1, shoe: [], discards: { length: 52 } });
    table.deal(ROUND);
    expect(table.game).toMatchObject({ blind: 2, shoe: { length: 47 }, seats: [{ bet: 1 }, { bet: 1 }] });
  });
});
