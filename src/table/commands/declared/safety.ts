// Stopping play, and the group's limits.
import { uniqWith } from "es-toolkit";
import * as v from "valibot";
import { dropSubject } from "../../../engine/apply.ts";
import { promptsInPlay } from "../../../engine/legal.ts";
import { promptKey } from "../../../engine/schema.ts";
import type { PromptKey } from "../../../engine/state.ts";
import { BOUNDS, fits } from "../../../story/bounds.ts";
import { type Limit, inNeutralOrder, limitKind, sameLimit } from "../../../story/limits.ts";
import { identityOf } from "../../../story/telling-id.ts";
import { KEYS } from "../../save/keys.ts";
import type { Head, Save } from "../../save/save.ts";
import { stoppedTellings, tableStory } from "../../save/stop.ts";
import type { Change } from "../change.ts";
import { anyTime, declare, inGame, thisGame } from "../declaration.ts";
import { freshChance } from "../queued-chance.ts";
import { need } from "../refusals.ts";
import { erase } from "../tellings.ts";
import { anyone } from "../who.ts";
import { suggestedBy } from "../../../story/playset.ts";

const open = { who: anyone, undo: false, when: "always" } as const;
const thisStop = (save: Save): string => inGame(save, save.head.stops);

/** Every change of the stop goes through here. A second X-card is about the same as the first. */
function stopWith({ head, save }: Change, stop: Head["stop"]): void {
  head.stopAbout = stop === "x-card" ? stoppedTellings(save) : undefined;
  head.stop = stop;
  if (stop) head.stops += 1;
}

/** The stopped telling on this subject, and any that its speaker had just begun on it under another question. */
function stoppedOn(save: Save, prompt: PromptKey): string[] {
  const stopped = stoppedTellings(save).find((id) => identityOf(id)?.key === prompt);
  const about = stopped && identityOf(stopped);
  if (!about) return [];
  const begun = tableStory(save)
    .forStriking(about.round)
    .filter(({ seat, key, status }) => seat === about.seat && key === prompt && status === "setAside");
  return [...new Set([stopped, ...begun.map(({ id }) => id)])];
}

const typedLimit = { kind: limitKind, text: v.string() };

/** The playset's suggestions that the group has not taken up. */
export const openSuggestions = (playset: Parameters<typeof suggestedBy>[0], limits: Limit[]): Limit[] =>
  uniqWith(suggestedBy(playset), sameLimit).filter((one) => !limits.some((other) => sameLimit(one, other)));

const addLimits = (change: Change, added: Limit[]): void =>
  change.set(KEYS.limits, inNeutralOrder([...change.save.limits, ...added]));

export const SAFETY = {
  "x-card": declare({ ...open, shape: {}, moment: anyTime, run: (change) => stopWith(change, "x-card") }),
  break: declare({ ...open, shape: {}, when: "playing", moment: thisStop, run: (change) => stopWith(change, "break") }),
  resume: declare({
    ...open,
    shape: {},
    moment: thisStop,
    check: ({ head }) => need(head.stop !== null, "notStopped"),
    run: (change) => stopWith(change, null),
  }),
  /** Rules the subject out, strikes the telling that was stopped unless its words are kept, and goes on (ruling 22). */
  drop: declare({
    ...open,
    shape: { prompt: promptKey, keepWords: v.optional(v.boolean()) },
    when: "x-card",
    moment: thisStop,
    check: (save, { prompt }) =>
      need(stoppedOn(save, prompt).length > 0 || promptsInPlay(save.head.game).includes(prompt), "nothingToSwap"),
    run(change, { prompt, keepWords }, { means }) {
      if (!keepWords) for (const id of stoppedOn(change.save, prompt)) erase(change, id);
      change.head.game = dropSubject(change.head.game, prompt, freshChance(means));
      stopWith(change, null);
    },
  }),
  addLine: declare({
    ...open,
    shape: typedLimit,
    moment: anyTime,
    check: ({ limits }, added) =>
      need(added.text.trim() !== "", "emptyLine") ??
      need(fits(added.text, BOUNDS.line), "lineTooLong") ??
      need(!limits.some((other) => sameLimit(other, added)), "noChange") ??
      need(limits.length < BOUNDS.limits, "tooManyLines"),
    run(change, { kind, text }) {
      const typed = { kind, text: text.trim() };
      addLimits(change, [suggestedBy(change.save.story.playset).find((one) => sameLimit(one, typed)) ?? typed]);
    },
  }),
  addSuggested: declare({
    ...open,
    shape: {},
    moment: thisGame,
    check({ story, limits }) {
      const { length } = openSuggestions(story.playset, limits);
      return need(length > 0, "noChange") ?? need(limits.length + length <= BOUNDS.limits, "tooManyLines");
    },
    run: (change) => addLimits(change, openSuggestions(change.save.story.playset, change.save.limits)),
  }),
  removeLine: declare({
    ...open,
    shape: typedLimit,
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
