import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { blankPlayset, playset } from "../../src/story/playset.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { withLocalPictures } from "../../src/table/save/playset-file.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { read } from "../content/files.ts";
import { groupAt } from "./support.ts";

const VEGAS = v.parse(playset, JSON.parse(read("assets/playsets/vegas.json")));

const take = (seat: number): Command => ({
  type: "takeCharacter",
  seat,
  face: "7S",
  character: { name: "Dolores", age: 40, look: "Sequins", portrait: "" },
  origin: { kind: "readyMade", from: "vegas", place: 0 },
});

describe("a playset", () => {
  it("is picked by a GM in the lobby, and is played once the GM has gone", async () => {
    const group = await groupAt("lobby");
    const pick: Command = { type: "playset", playset: VEGAS };
    expect(await group.raw(group.players[0], group.envelope(pick))).toBe("notGM");
    await group.must(group.gm, pick);
    await group.must(group.gm, { type: "playset", playset: null });
    expect(group.players[1].session.save?.story.playset).toBeNull();
    await group.must(group.gm, pick);
    await group.playUntil("limits");
    expect(await group.click(group.gm, { type: "playset", playset: null })).toBe("playsetFixed");
    expect(group.players[1].session.save?.story.playset).toEqual(VEGAS);
    expect(group.game.ownQuestions).toHaveLength(VEGAS.questions.length);
  });

  it("is refused in words when it would not fit in a message", async () => {
    const group = await groupAt("lobby", { seats: 1 });
    const long = Object.fromEntries(["en", "fr", "de", "es", "it", "pt", "pl"].map((lang) => [lang, "a".repeat(500)]));
    const big = { ...blankPlayset("big"), facts: Array.from({ length: 30 }, () => long) };
    expect(await group.click(group.gm, { type: "playset", playset: big })).toBe("playsetTooLong");
  });

  it("loses only its outside pictures when it is brought in", () => {
    const [first, ...others] = VEGAS.characters;
    const lured = {
      ...VEGAS,
      backdrop: "//a.invalid/b.png",
      characters: [{ ...first, portrait: "/\\a.invalid/c.png" }, ...others],
    };
    expect(withLocalPictures(lured)).toEqual({
      ...VEGAS,
      backdrop: "",
      characters: [{ ...first, portrait: "" }, ...others],
    });
  });
});

describe("a character", () => {
  const casting = () => new Rehearsal(someUsers(2)).sit().until("cast");

  it("has a chosen card, unless its problem is ruled out or the character is ready", () => {
    const game = casting().play({ type: "ruleOutProblem", rank: "5", out: true });
    expect(() => game.play({ type: "choose", seat: 1, face: "5H" })).toThrow("problemRuledOut");
    expect(game.play({ type: "choose", seat: 1, face: "QD" }).game.seats[1].character).toBe("QD");
    game.play({ type: "ready", seat: 1 });
    expect(() => game.play({ type: "choose", seat: 1, face: "2D" })).toThrow("wrongPhase");
  });

  it("that is ready-made goes to one seat, even when two ask at once, and is free again if its player leaves", async () => {
    const group = await groupAt("cast", { seats: 2 });
    const late = group.envelope(take(1));
    await group.must(group.players[0], take(0));
    expect(await group.raw(group.players[1], late)).toBe("characterTaken");
    expect(group.game.seats.map(({ character }) => character)).toEqual(["7S", null]);
    await group.must(group.players[0], { type: "presence", seat: 0, presence: "left" });
    await group.must(group.players[1], take(1));
    expect(group.gm.session.save?.story.people[1]).toMatchObject({ name: "Dolores", age: 40, look: "Sequins" });
  });

  it("that has played leaves nothing on its seat in the next game", () => {
    const game = casting().play(take(0)).until("betting").play({ type: "restart" });
    expect(game.save.story.people[0].origin).toBeUndefined();
  });
});
