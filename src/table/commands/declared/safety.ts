// Stopping play, and the group's limits.
import { BOUNDS, fits } from "../../../story/bounds.ts";
import { inNeutralOrder, limit, sameLimit } from "../../../story/limits.ts";
import { KEYS } from "../../save/keys.ts";
import type { Head, Save } from "../../save/save.ts";
import type { Change } from "../change.ts";
import { anyTime, declare, inGame } from "../declaration.ts";
import { need } from "../refusals.ts";
import { anyone } from "../who.ts";

const open = { who: anyone, undo: false, when: "always" } as const;
const thisStop = (save: Save): string => inGame(save, save.head.stops);

const stopWith =
  (stop: Head["stop"]) =>
  ({ head }: Change): void => {
    head.stop = stop;
    head.stops += 1;
  };

export const SAFETY = {
  "x-card": declare({ ...open, shape: {}, moment: anyTime, run: stopWith("x-card") }),
  break: declare({ ...open, shape: {}, when: "playing", moment: thisStop, run: stopWith("break") }),
  resume: declare({
    ...open,
    shape: {},
    moment: thisStop,
    check: ({ head }) => need(head.stop !== null, "notStopped"),
    run({ head }) {
      head.stop = null;
    },
  }),
  addLine: declare({
    ...open,
    shape: limit.entries,
    moment: anyTime,
    check: ({ limits }, added) =>
      need(added.text.trim() !== "", "emptyLine") ??
      need(fits(added.text, BOUNDS.line), "lineTooLong") ??
      need(!limits.some((other) => sameLimit(other, added)), "noChange") ??
      need(limits.length < BOUNDS.limits, "tooManyLines"),
    run: (change, { kind, text }) =>
      change.set(KEYS.limits, inNeutralOrder([...change.save.limits, { kind, text: text.trim() }])),
  }),
  removeLine: declare({
    ...open,
    shape: limit.entries,
    moment: anyTime,
    check: ({ limits }, removed) =>
      need(
        limits.some((other) => sameLimit(other, removed)),
        "noChange",
      ),
    run: (change, removed) =>
      change.set(
        KEYS.limits,
        change.save.limits.filter((other) => !sameLimit(other, removed)),
      ),
  }),
};
