import { describe, expect, it } from "vitest";
import { storyOf } from "../../src/views/common/screen.ts";
import { type Visit, missedSince, nextVisit, welcomeBack } from "../../src/views/keeping/visit.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { previouslyPanel } from "../../src/views/table/panels/previously.ts";
import { seenBy } from "../views/together.ts";

function evening() {
  const game = new Rehearsal(someUsers(3)).begin().until(({ round }) => round === 2);
  const after = (minutes: number) => (game.save.head.movedAt + minutes) * 60_000;
  return {
    game,
    look: (minutes: number) => nextVisit(game.save.head, game.story, after(minutes)),
    back: (last: Visit | null, minutes: number) => welcomeBack(game.save.head, game.story, last, after(minutes)),
  };
}

describe("Previously", () => {
  it("opens after hours with no move, once, and not after a reload in play", () => {
    const { look, back } = evening();
    expect([back(null, 20), back(look(0), 60)]).toEqual([null, null]);
    expect([back(null, 200)?.name, back(look(0), 200)?.name]).toEqual(["previously", "previously"]);
    expect(back(look(200), 205)).toBeNull();
  });

  it("opens for someone who was away for hours, though another has moved first", () => {
    const { game, look, back } = evening();
    const last = look(-7 * 24 * 60);
    game.edit((head) => (head.movedAt -= 7 * 24 * 60));
    game.play({ type: "bet", seat: 1, amount: 1 });
    expect([back(last, 1)?.name, back(null, 1)?.name, back(look(1), 2)]).toEqual(["previously", "previously", null]);
  });

  it("opens for whoever resumes a game that they have just set aside", () => {
    const { game, look, back } = evening();
    const { gameId } = game.save.head;
    game.users[0].isGM = true;
    game.play({ type: "restart" }).edit((head) => (head.movedAt = 1));
    const last = look(0);
    game.play({ type: "resumeGame", gameId }, 0);
    expect(back(last, 1)?.name).toBe("previously");
  });

  it("says whose move it is during a break", () => {
    const { game } = evening();
    const { move } = previouslyPanel(seenBy(game.play({ type: "break" }), 1), { name: "previously" }).body;
    expect(move).toEqual({ mine: true, title: "It’s your move", text: "Place your bet" });
  });

  it("shows whoever returns to a slow game what was told since, and no more", () => {
    const { game, look, back } = evening();
    game.until((now) => now.phase.name === "narration" && now.phase.talk.spoken.length === 1);
    const last = look(-60);
    expect(back(last, 1)).toBeNull();
    game.until(({ round }) => round === 3);
    expect(back(last, 1)).toEqual({ name: "previously", since: { round: 2, told: last.told } });
    expect(missedSince(game.story, last).map(({ round }) => round)).toEqual([2, 2]);
    expect(missedSince(storyOf(game.save, true), last)).toEqual([]);
  });

  it("shows them the answers to a telling that they had already seen", () => {
    const { game, look, back } = evening();
    game.until((now) => now.phase.name === "narration" && now.phase.talk.spoken.length === 1);
    const last = look(-60);
    const { id, seat } = game.story.now.find(({ status }) => status === "told")!;
    const other = (seat + 1) % 3;
    game.play({ type: "answer", gameId: game.save.head.gameId, telling: id, seat: other, text: "Me too." }, other);
    expect(back(last, 1)?.name).toBe("previously");
    expect(missedSince(game.story, last).map((one) => one.id)).toEqual([id]);
    expect(missedSince(game.story, look(1))).toEqual([]);
  });
});
