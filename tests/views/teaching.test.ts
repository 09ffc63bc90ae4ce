import { describe, expect, it } from "vitest";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { NOTHING_TAUGHT } from "../../src/views/common/taught.ts";
import { shortNameOf } from "../../src/views/common/labels.ts";
import { bettingView } from "../../src/views/table/felt/betting.ts";
import { seatsView } from "../../src/views/table/felt/seats.ts";
import { lessonOf, taughtAfter } from "../../src/views/table/frame/lessons.ts";
import { tableView } from "../../src/views/table/table.ts";
import { NO_TIE, TWO_TIES, betting, borrow, dealt, faces, nextRound, pick, t } from "../story/support.ts";
import { draw } from "./screens.ts";
import { textNodes } from "./support.ts";
import { seenBy } from "./together.ts";

const read = (game: Rehearsal, place = 0, local = {}) =>
  textNodes(draw(seenBy(game, place, local)))
    .join(" ")
    .replace(/\s+/g, " ");
const withDebts = (debts: number, chips = 4) => betting().play({ type: "correct", seat: 0, chips, debts });

describe("the felt", () => {
  it("says what everyone plays for and against, and how near each purse is", () => {
    const game = betting().play({ type: "correct", seat: 1, chips: 9, debts: 0 });
    expect(read(game)).toMatch(/18 chips.*fortune.*Game over/);
    expect(read(game, 0, { display: "room" })).toMatch(/18 chips.*fortune/);
    expect(seatsView(seenBy(game, 0), true).taken.map(({ purse }) => purse?.near)).toEqual([0.22, 0.5, 0.22]);
  });

  it("does not write a hand with an ace as it writes a purse", () => {
    const game = betting().rig(faces("AS 7S 2S 3S JS 9S QH 8D")).until("playing");
    expect(seatsView(seenBy(game, 0), false).taken[0].spot?.total).toBe("8 or 18");
  });

  it("gives the risk of a loan only once there is one", () => {
    expect(read(betting())).not.toContain("%");
    expect(read(withDebts(4, 0))).not.toContain("%");
    expect(read(withDebts(5))).toContain("Game over: 17%");
    expect(read(withDebts(5, 0))).toContain("Risk of Game over: 17%");
  });

  it("gives no false odds for a die that an undo has put back", () => {
    const fatal = borrow(withDebts(5, 0), 0, 6).play({ type: "undo" });
    expect(read(fatal)).not.toContain("%");
    expect(read(fatal)).toContain(t("Dock.Certain"));
    expect(read(fatal)).toContain(t("Status.Certain"));
    const harmless = borrow(withDebts(5), 0, 3).play({ type: "undo" });
    expect(read(harmless)).not.toContain("%");
    expect(read(harmless)).not.toContain(t("Dock.Certain"));
    // One die is known, and the second is still to be rolled.
    expect(read(harmless.play({ type: "correct", seat: 0, chips: 4, debts: 6 }))).toContain("Game over: 17%");
  });

  it("says what the collector took of a loan", () => {
    const game = borrow(withDebts(4, 0), 0, 5).play({ type: "scene", seat: 0 });
    expect(game.game.seats[0].chips).toBe(0);
    expect(bettingView(seenBy(game, 1)).loans[0].text).toBe("Colette came up with 2 chips, and the collector took 2.");
  });

  it("moves a stake out of its stack until the hand is settled", () => {
    const game = betting().play({ type: "bet", seat: 0, amount: 3 });
    const pieces = () => seatsView(seenBy(game, 0), false).taken.map((one) => [one.purse?.chips.n, one.spot?.stake?.n]);
    expect(pieces()[0]).toEqual([1, 3]);
    dealt(game);
    expect(pieces()[0]).toEqual([7, undefined]);
  });

  it("names the seat that the Croupier bets for", () => {
    const { dock } = tableView(seenBy(betting(), 0, { acting: 1 }));
    expect(dock?.title).toBe("Bet for Marcel");
    const choosing = tableView(seenBy(dealt(betting()), 0, { acting: 1 }));
    expect(choosing.dock?.title).toContain("Marcel");
  });

  it("keeps the Bank's total and every result in view when a tie takes the stage at once", () => {
    const game = dealt(betting(), TWO_TIES);
    for (const display of [null, "room"] as const) {
      const { layout, bar, seats } = tableView(seenBy(game, 2, { display }));
      expect(layout).toBe("speaker");
      expect(bar.counters.at(-1)).toMatchObject({ label: "Bank", value: 18 });
      expect(seats?.taken.map(({ gain }) => `${gain?.total} ${gain?.sign}`)).toEqual(["18 tie", "18 tie", "19 +1"]);
    }
  });

  it("calls people by a name that fits a button, and never by another's", () => {
    const names = ["Marie-Antoinette de Villeneuve", "Jean de La Fontaine-Duval", "Jean Racine", "W".repeat(41)];
    const { story } = new Rehearsal(someUsers(4)).sit(names);
    expect(names.map((_, seat) => shortNameOf(story, seat))).toEqual([
      "Marie-Antoinette",
      "Jean de La Fonta…",
      "Jean Racine",
      `${"W".repeat(16)}…`,
    ]);
  });
});

describe("the first-time lines", () => {
  /** Someone who looks at the table each time that they are called, and remembers what they were told. */
  function learner(game: Rehearsal, place: number) {
    let taught = NOTHING_TAUGHT;
    return (local = {}, hints = true) => {
      const screen = { ...seenBy(game, place, local), hints, taught };
      taught = taughtAfter(screen);
      return lessonOf(screen);
    };
  }

  it("come when this person first meets each thing", () => {
    const game = betting();
    const look = learner(game, 1);
    expect([look(), look()]).toEqual(["betting", "betting"]);
    dealt(game, NO_TIE);
    expect(look()).toBe("dark");
    pick(game, "QH QH 8D");
    expect(look()).toBe("bright");
    game.play({ type: "spoken", seat: 0 });
    expect(look()).toBe("shared");
    nextRound(game);
    expect(look()).toBe(null);
    borrow(game, 2, 6);
    expect(look()).toBe("loan");
    dealt(game, NO_TIE);
    expect(look()).toBe("again");
    dealt(nextRound(game), TWO_TIES);
    expect(look()).toBe("tie");
  });

  it("are each said once, in a whole evening and the next", () => {
    const game = new Rehearsal(someUsers(4), 3).begin();
    const look = learner(game, 2);
    const said: (string | null)[] = [];
    const listen = ({ phase }) => (said.push(look()), phase.name === "closing");
    game.until(listen).play({ type: "restart" }).until(listen);
    const lines = said.filter((lesson, place) => lesson && lesson !== said[place - 1]);
    expect(lines.sort()).toEqual("again betting blind bright dark loan narration playing shared tie".split(" "));
  });

  it("are not spent behind a panel, a stop or the display view, or while hints are off", () => {
    const game = betting();
    const look = learner(game, 1);
    expect([look({ panel: { name: "limits" } }), look({ display: "room" }), look({}, false)]).toEqual([
      null,
      null,
      null,
    ]);
    game.play({ type: "x-card" });
    expect(look()).toBe(null);
    nextRound(dealt(game.play({ type: "resume" })));
    expect(look()).toBe("betting");
  });
});
