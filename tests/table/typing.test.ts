import { describe, expect, it } from "vitest";
import { FORGET_MS, TYPING_MS, Typing } from "../../src/table/sync/typing.ts";

function tab() {
  const seen = { now: 0, sent: [] as unknown[], timers: new Map<() => void, number>(), redraws: 0 };
  const typing = new Typing({
    now: () => seen.now,
    send: (message) => seen.sent.push(message),
    changed: () => seen.redraws++,
    after(milliseconds, callback) {
      seen.timers.set(callback, milliseconds);
      return () => seen.timers.delete(callback);
    },
  });
  return { seen, typing };
}

describe("the sign that someone is writing", () => {
  it("names a seat and nothing else, however fast they type, and starts no timer", () => {
    const { seen, typing } = tab();
    typing.stopped();
    for (; seen.now <= TYPING_MS; seen.now += 50) typing.typed(2);
    typing.stopped();
    expect(seen.sent).toEqual([true, true, false].map((on) => ({ typing: 2, on })));
    expect(seen.timers.size).toBe(0);
  });

  it("moves on with a shared screen", () => {
    const { seen, typing } = tab();
    for (const seat of [0, 1]) typing.typed(seat);
    expect(seen.sent).toContainEqual({ typing: 0, on: false });
  });

  it("goes when they stop or fall silent, and leaves no timer", () => {
    const { seen, typing } = tab();
    for (const seat of [1, 1, 2]) typing.hear({ typing: seat, on: true }, [1, 2]);
    expect([typing.seats, seen.redraws]).toEqual([[1, 2], 2]);
    typing.hear({ typing: 1, on: false }, [1]);
    expect([...seen.timers.values()]).toEqual([FORGET_MS]);
    for (const callback of seen.timers.keys()) callback();
    expect([typing.seats, seen.timers.size]).toEqual([[], 0]);
  });

  it("is not taken from someone else's seat, or from any other message", () => {
    const { seen, typing } = tab();
    for (const message of [{ typing: 1, on: true }, { typing: 0, on: true, text: "a" }, { stage: 0, rev: 1 }, null])
      typing.hear(message, [0]);
    expect([typing.seats, seen.redraws]).toEqual([[], 0]);
  });
});
