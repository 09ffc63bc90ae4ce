// What runs through an evening: the setting, the debts, the confessions, and what a character carries out.
import { COLLECTOR, PAWNED } from "../engine/debt.ts";
import { type Story, type Telling, hasText } from "./gate.ts";

/** Whether the record lists it. What was passed or set aside is there only if something was written on it. */
export const isListed = (story: Story, telling: Telling): boolean =>
  hasText(telling) || telling.kind === "scene" || story.isTold(telling);

const isConfession = (story: Story, telling: Telling): boolean => telling.correction && story.isTold(telling);
const isNotedLoan = (telling: Telling): boolean => telling.kind === "loan" && telling.note !== "";

export function threadsOf(story: Story, all = story.all): Record<"Setting" | "Debts" | "Confessions", Telling[]> {
  return {
    Setting: all.filter((one) => one.kind === "setting" && story.isTold(one) && hasText(one)),
    Debts: all.filter((one) => one.kind === "scene" || isNotedLoan(one)),
    Confessions: all.filter((one) => isConfession(story, one)),
  };
}

/** What a character has to remember for their epilogue. */
export function baggageOf(
  story: Story,
  seat: number,
): Record<"Confessions" | "Pawned" | "Creditors" | "Told", Telling[]> {
  const own = story.all.filter((one) => one.seat === seat && one.status !== "setAside");
  return {
    Confessions: own.filter((one) => isConfession(story, one)),
    Pawned: own.filter(({ key }) => key === `scene${PAWNED}`),
    Creditors: own.filter((one) => one.key === `scene${COLLECTOR}` || isNotedLoan(one)),
    Told: own.filter(
      (one) => one.face && !one.correction && hasText(one) && story.isTold(one) && !story.takenBackBy(one),
    ),
  };
}
