import { describe, expect, test } from "vitest";
import { FACES, type Face, hasFace, withFace } from "../../src/engine/cards.ts";
import { toneOf } from "../../src/engine/hand.ts";
import { type Table, faces, tableOf } from "./table.ts";

// Nobody ties with the Bank's 17, made of 2D, 5D and KD.
const ROUND = "KS QS 9H 7H JC QC 9S 6S 2D 5D KD";
const narration = () => tableOf(4, { decks: 3 }).round(ROUND);
const ruleOut = (table: Table, themes: readonly Face[]) =>
  table.play(...themes.map((face) => ({ type: "ruleOutTheme" as const, face, out: true })));
const corrections = (table: Table) => table.record?.tellings.filter((t) => t.correction).map((t) => t.seat);

describe("themes", () => {
  test("a win is told bright, a loss dark, and a tie has no tone", () => {
    expect((["blackjack", "win", "loss", "tie"] as const).map(toneOf)).toEqual(["bright", "bright", "dark", null]);
  });

  test("a winner or loser picks one of the Bank's cards, or lets chance pick", () => {
    const table = narration();
    expect(table.refusal({ type: "pick", seat: 0, face: "KS" })).toBe("notOffered");
    table.play({ type: "pick", seat: 0, face: "5D" }, { type: "pick", seat: 1, face: null });
    expect([table.part(0)?.face, table.part(1)?.face]).toEqual(["5D", "KD"]);
  });

  test("under the house rule each picks among their own cards", () => {
    const table = tableOf(4, { themesFrom: "hand" }).round(ROUND);
    const refusals = faces("KS 9H KD").map((face) => table.refusal({ type: "pick", seat: 0, face }));
    expect(refusals).toEqual([null, "notOffered", "notOffered"]);
  });

  test("a tie describes the setting, and has no theme to pick", () => {
    const table = tableOf(1).round("KS 8S 10D 8D");
    expect(table.refusal({ type: "pick", seat: 0, face: "8D" })).toBe("noTheme");
    expect(table.close().record?.tellings).toMatchObject([{ kind: "setting", status: "told" }]);
  });

  test("the round closes once everyone has picked or passed, and every pick not passed counts as told", () => {
    const table = narration().pick("2D 5D KD");
    expect(table.refusal({ type: "close" })).toBe("awaitingPicks");
    table.play({ type: "pass", seat: 3 }, { type: "pass", seat: 1 }).close();
    expect(table.game.seats.map(({ told }) => FACES.filter((f) => hasFace(told, f)))).toEqual([["2D"], [], ["KD"], []]);
  });
});

describe("the floor", () => {
  test("goes round the table, and those who share a theme follow its first speaker", () => {
    const table = narration().pick("2D 5D KD 2D");
    expect(table.talkThrough()).toEqual([0, 3, 1, 2]);
    expect(table.close().record?.tellings.map((telling) => telling.seat)).toEqual([0, 3, 1, 2]);
  });

  test("is moved on by its holder, once they have a theme, and by no other seat, even one that shares it", () => {
    const table = narration();
    expect(table.refusal({ type: "spoken", seat: 0 })).toBe("pickFirst");
    expect(table.pick("2D 5D KD 2D").refusal({ type: "spoken", seat: 1 })).toBe("notYourFloor");
    expect(table.refusal({ type: "spoken", seat: 3 })).toBe("notYourFloor");
    expect(table.play({ type: "spoken", seat: 0 }).floor).toBe(3);
    expect(table.part(3)?.status).toBe("waiting");
    expect(table.refusal({ type: "pick", seat: 0, face: "5D" })).toBe("alreadySpoken");
  });

  test("does not wait for someone who is still choosing, and comes back to them", () => {
    const table = narration().pick("2D - KD");
    expect(table.play({ type: "spoken", seat: 0 }).floor).toBe(2);
    expect(table.pick("- 5D - KD").talkThrough()).toEqual([2, 3, 1]);
  });

  test("stays with the theme when its first speaker passes", () => {
    const table = narration().pick("2D 5D 2D KD");
    expect(table.play({ type: "pass", seat: 0 }).talkThrough()).toEqual([2, 1, 3]);
  });

  test("can be given to anyone, even after a pass", () => {
    const table = narration().pick("2D 5D KD 5D").play({ type: "pass", seat: 2 });
    expect(table.play({ type: "floor", seat: 2 }).talkThrough()).toEqual([2, 0, 1, 3]);
  });

  test("skips someone who steps away", () => {
    const table = narration().pick("- 5D KD 5D").play({ type: "presence", seat: 0, presence: "away" });
    expect(table.talkThrough()).toEqual([1, 3, 2]);
  });

  test("opens one seat further each round", () => {
    const table = tableOf(3, { decks: 2 });
    const openers = ["S", "H", "C", "D"].map((suit) => {
      // Everyone ties at 20, so that nobody has a theme to pick.
      const first = table.round(`K${suit} Q${suit} J${suit} 10${suit} `.repeat(2)).floor;
      table.close();
      return first;
    });
    expect(openers).toEqual([0, 1, 2, 0]);
  });
});

describe("a correction", () => {
  test("is due when a character takes the same card again, from any deck", () => {
    const table = narration().pick("2D 5D KD KD").close();
    expect(corrections(table)).toEqual([]);
    expect(corrections(table.round(ROUND).pick("2D 2D 5D KD").close())?.sort()).toEqual([0, 3]);
  });

  test("is not due for a pick that was changed or passed", () => {
    const table = narration().pick("2D 2D 2D 2D").pick("5D").play({ type: "pass", seat: 1 }).close();
    expect(corrections(table.round(ROUND).pick("2D 2D 2D KD").close())).toEqual([2]);
  });

  test("takes nothing back if its player passes", () => {
    const table = narration().pick("2D 5D KD KD").close();
    table.round(ROUND).pick("2D 5D 2D 2D").play({ type: "pass", seat: 0 }).close();
    expect(corrections(table)).toEqual([1]);
  });
});

describe("what the group sets aside", () => {
  test("a theme ruled out cannot be picked, by hand or by chance, and is taken from whoever had it", () => {
    const table = ruleOut(narration().pick("KD"), ["KD"]);
    expect(table.part(0)?.face).toBeNull();
    expect(table.refusal({ type: "pick", seat: 0, face: "KD" })).toBe("themeRuledOut");
    expect(table.play({ type: "pick", seat: 0, face: null }).part(0)?.face).toBe("5D");
  });

  test("with every card of the Bank ruled out, the blackjack is the same and chance gives another theme", () => {
    const table = ruleOut(tableOf(4, { decks: 3 }), faces("2D 5D KD")).round(ROUND);
    expect({ ...table.game, ruledOut: null }).toEqual({ ...narration().game, ruledOut: null });
    expect(table.play({ type: "pick", seat: 0, face: null }).part(0)).toMatchObject({ kind: "theme", face: "QD" });
  });

  test("with all 52 ruled out, everyone speaks freely", () => {
    const table = ruleOut(narration(), FACES);
    for (const seat of [0, 1, 2, 3]) table.play({ type: "pick", seat, face: null });
    expect(table.talkThrough()).toEqual([0, 1, 2, 3]);
    expect(table.close().record?.tellings).toMatchObject(Array(4).fill({ kind: "free", face: null, status: "told" }));
  });

  test("a swap costs nothing, and gives a theme that the character has not told", () => {
    const table = narration().pick("KD KD");
    table.game.seats[0].told = withFace(0, "QD");
    const { chips } = table;
    table.play({ type: "swap", seat: 0, prompt: "part" });
    expect([table.part(0)?.face, table.part(1)?.face, table.chips]).toEqual(["JD", "KD", chips]);
  });

  test("after an X-card, those who hold that theme get one new theme, and the old one cannot come back", () => {
    const table = narration().pick("KD 5D KD").drop("KD");
    expect([0, 1, 2].map((seat) => table.part(seat)?.face)).toEqual(["QD", "5D", "QD"]);
    expect(table.refusal({ type: "pick", seat: 3, face: "KD" })).toBe("themeRuledOut");
  });
});
