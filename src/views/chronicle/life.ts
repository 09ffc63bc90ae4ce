// The chronicle by character.
import { groupBy } from "es-toolkit";
import { type CastMember, type Section, castMember, epilogueEntries, isFinal, standsForNothing } from "./chronicle.ts";
import { Story, type Telling } from "../../story/gate.ts";
import { type Reading, entryOf } from "./entries.ts";
import { isListed } from "../../story/threads.ts";

export interface Life extends CastMember {
  sections: Section[];
}

const PARTS = ["Told", "Confessions", "Debts"] as const;

function partOf(story: Story, telling: Telling): (typeof PARTS)[number] {
  if (telling.kind === "loan" || telling.kind === "scene") return "Debts";
  return (telling.correction && story.isTold(telling)) || story.takenBackBy(telling) ? "Confessions" : "Told";
}

/** Their problem, what they told, their lies beside the truth, their debts, and how it ended. */
export function lifeOf(reading: Reading, seat: number): Life {
  const { t, story } = reading;
  const own = story.all.filter((one) => one.seat === seat && !isFinal(story, one) && isListed(story, one));
  const told = own.filter((one) => !standsForNothing(one, own));
  // A lie comes just before its confession, which then need not quote it.
  const inOrder = (tellings: Telling[]): Telling[] => Object.values(groupBy(tellings, ({ key }) => `on ${key}`)).flat();
  const sections = PARTS.map((part) => {
    const tellings = told.filter((one) => partOf(story, one) === part);
    const entries = (part === "Confessions" ? inOrder(tellings) : tellings).map((one) =>
      entryOf({ ...reading, asTold: false }, one),
    );
    return { title: t(`Chronicle.Life.${part}`), entries };
  });
  return {
    ...castMember(t, story, seat),
    sections: [...sections, { title: t("Chronicle.Life.End"), entries: epilogueEntries(reading, seat) }]
      .filter(({ entries }) => entries.length > 0)
      .map(({ title, entries }) => ({ title, entries: entries.map((entry) => ({ ...entry, who: "", earlier: "" })) })),
  };
}
