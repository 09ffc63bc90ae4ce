import { describe, expect, it } from "vitest";
import type { Command } from "../../src/table/commands/commands.ts";
import { castMember } from "../../src/views/chronicle/chronicle.ts";
import { DRAFTS } from "../../src/views/common/drafts.ts";
import type { Local } from "../../src/views/common/local.ts";
import { makerView } from "../../src/views/table/setup/maker.ts";
import { tableView } from "../../src/views/table/table.ts";
import { textIn } from "../../src/story/playset.ts";
import { deauville, exported, newWorld, opened } from "../files/support.ts";
import { controls, refusalOf, t } from "../story/support.ts";
import type { Rehearsal } from "../../tools/common/rehearsal.ts";
import { draw } from "./screens.ts";
import { sayIn } from "./support.ts";
import { seenBy } from "./together.ts";

const buttons = (game: Rehearsal, place: number, local: Partial<Local> = {}) =>
  controls(draw(seenBy(game, place, local)));
const press = (game: Rehearsal, place: number, id: string, local?: Partial<Local>) =>
  game.play(buttons(game, place, local)[id] as Command, place);
const guests = (...names: string[]) =>
  names.reduce((game, name) => game.play({ type: "seatGuest", name }, 0), newWorld("home"));
const owners = (game: Rehearsal) => game.story.people.map(({ owner }) => `${owner.kind} ${owner.user}`);
const ARRIVAL = { panel: { name: "arrival" } } as const;
const CASTING = { panel: { name: "casting" } } as const;

describe("someone who arrives", () => {
  it("sits down at once where no character could be theirs", () => {
    expect(buttons(newWorld("home"), 1).sit.type).toBe("takeSeat");
  });

  it("is asked who they are, and gets a guest's seat once its screen agrees", () => {
    const game = guests("Ana", "Cat").until("betting");
    expect(buttons(game, 1).sit).toEqual({ type: "local", set: ARRIVAL });
    press(game, 1, "i-am-1", ARRIVAL);
    expect([owners(game)[1], "grant-seat" in buttons(game, 2)]).toEqual(["guest home0", false]);
    expect(owners(press(game, 0, "grant-seat"))[1]).toBe("account home1");
  });

  it("takes an imported seat, and a GM can correct that", () => {
    const game = newWorld("away").importGame(opened(exported(newWorld("home").begin())));
    press(game, 1, "i-am-2", ARRIVAL);
    press(game, 0, "give-seat", { panel: { name: "seats", chosen: { seat: 0, user: "away1" } } });
    expect(owners(game)).toEqual(["account away1", "kept away0", "kept away0"]);
  });
});

describe("around one screen", () => {
  it("every button that plays a seat names it", () => {
    const game = guests("Ana", "Ben", "Cat").until("betting");
    const { first, third } = tableView(seenBy(game, 0)).dock!;
    expect([first?.detail, third?.detail]).toEqual(["Ana\n+2 chips, +1 debt", "Ana"]);
    game.until(({ seats }) => seats.every(({ bet }) => bet > 0));
    expect(draw(seenBy(game, 0))).toMatch(/id="rnvp-borrow"(.(?!<\/button))*Ana/s);
  });

  it("no form comes back by itself once the last guest is ready", () => {
    const game = guests("Ana", "Ben").until("cast");
    expect(draw(seenBy(game, 0))).toContain("Ana’s character");
    game.until(({ seats }) => seats.every(({ stage }) => stage === "ready"));
    expect(Object.keys(buttons(game, 0)).filter((id) => id.startsWith("character-"))).toEqual([]);
    expect(buttons(game, 0, { acting: 1 })["character-portrait-01"].seat).toBe(1);
  });

  it("those who left are listed, and return in one click", () => {
    const game = guests("Ana", "Cat").until("betting").play({ type: "presence", seat: 1, presence: "left" });
    const { character } = game.game.seats[1];
    press(game, 0, "guest-back-1", { panel: { name: "guests" } });
    expect(game.game.seats[1]).toMatchObject({ presence: "here", character });
  });

  it("a seat opens its form after the first bet", () => {
    const game = guests("Ana", "Cta").until("betting").play({ type: "bet", seat: 1, amount: 1 });
    expect(draw(seenBy(game, 0, { panel: { name: "seat", seat: 1 } }))).toContain('id="rnvp-seat-character-player"');
    expect(game.play({ type: "renameGuest", seat: 1, name: "Cat" }).story.people[1].userName).toBe("Cat");
  });

  it("a latecomer who has the floor gets the speaker's buttons", () => {
    const game = guests("Ana", "Ben").until("betting").play({ type: "seatGuest", name: "Late" });
    game.play({ type: "draw", seat: 2 }).play({ type: "ready", seat: 2 });
    expect([seenBy(game, 0).seat, buttons(game, 0).write.set.pen.seat]).toEqual([2, 2]);
  });
});

describe("a character", () => {
  const casting = () =>
    newWorld("home").play({ type: "playset", playset: deauville() }, 0).sit(["", "", ""]).until("cast");
  const nextGame = (game: Rehearsal) => game.until("betting").play({ type: "restart" });

  it("is offered names that suit its card and the playset, and questions on its problem", () => {
    const game = casting().play({ type: "choose", seat: 0, face: "QH" });
    const { names, secret } = makerView(seenBy(game, 0), 0).form;
    expect([names.length, names.filter(({ label }) => !t("Names.deauville.H").includes(label))]).toEqual([4, []]);
    expect(secret?.ideas).toHaveLength(3);
    expect(makerView(seenBy(press(game, 0, "character-name-0"), 0), 0).form).toMatchObject({
      names: [],
      name: { value: names[0].label },
    });
  });

  it("shows why an age cannot be kept", () => {
    const game = casting();
    const drafts = { [DRAFTS.field(DRAFTS.seat(game.save.head.gameId, 0), "age")]: "17" };
    expect(makerView(seenBy(game, 0, {}, drafts), 0).form.age.fault).toContain("18 to 120");
  });

  it("that is ready-made goes back whole with its card, and what was typed stays", () => {
    const game = press(casting(), 0, "ready-made-0", CASTING).play({
      type: "describe",
      seat: 0,
      character: { look: "Mine" },
    });
    expect(makerView(seenBy(game, 0), 0).form.secret?.given).not.toBe("");
    game.play({ type: "draw", seat: 0 });
    expect(game.story.people[0]).toMatchObject({ name: "", age: null, portrait: "", look: "Mine" });
    expect([makerView(seenBy(game, 0), 0).form.secret?.given, "ready-made-0" in buttons(game, 1, CASTING)]).toEqual([
      "",
      true,
    ]);
  });

  it("that is ready-made looks the same to each reader, in their language", async () => {
    const { story } = press(casting(), 0, "ready-made-0", CASTING);
    expect(castMember(await sayIn("fr"), story, 0).look).toBe(textIn("fr", deauville().characters[0].look));
  });

  it("is at the table once, whether brought back or taken ready-made", () => {
    const game = press(casting(), 0, "ready-made-0", CASTING);
    const { gameId } = game.save.head;
    const readyMade = buttons(nextGame(game).until("cast"), 1, CASTING)["ready-made-0"];
    press(game, 0, `bring-back-${gameId}-0`, CASTING);
    expect(refusalOf(game, readyMade, 1)).toBe("characterTaken");
  });

  it("keeps its problem under another playset, game after game", () => {
    const game = press(casting(), 0, "ready-made-0", CASTING);
    const { problem } = castMember(t, game.story, 0);
    const rank = deauville().characters[0].card.slice(0, -1);
    for (const playset of [{ ...deauville(), id: "other", problems: { [rank]: "Another" } }, null]) {
      const { gameId } = game.save.head;
      nextGame(game).play({ type: "playset", playset }, 0).until("cast");
      expect(castMember(t, press(game, 0, `bring-back-${gameId}-0`, CASTING).story, 0).problem).toBe(problem);
    }
  });

  it("may have a picture of its own, which no later move writes again and a file carries", () => {
    const portrait = `data:image/jpeg;base64,${"A".repeat(20_000)}`;
    const game = newWorld("home").begin().play({ type: "describe", seat: 1, character: { portrait } }, 1);
    expect(JSON.stringify(game.play({ type: "bet", seat: 1, amount: 1 }).written)).not.toContain("base64");
    expect(opened(exported(game)).people[1].portrait).toBe(portrait);
    for (const bad of [portrait + "A".repeat(5000), "data:image/svg+xml;base64,AAAA"])
      expect(refusalOf(game, { type: "describe", seat: 1, character: { portrait: bad } }, 1)).toBe("badPortrait");
  });
});
