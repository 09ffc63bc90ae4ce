// A creditor's name is the text of a loan's telling, so it is kept, exported, dropped and struck like any other.
import type { Screen } from "../common/screen.ts";
import { type Button, button } from "../common/buttons.ts";
import { Story, type Telling } from "../../story/gate.ts";
import type { Say } from "../common/say.ts";
import { at } from "../../engine/cards.ts";
import { DRAFTS } from "../common/drafts.ts";
import { shortNameOf } from "../common/labels.ts";

export interface CreditorField extends Button {
  draft: string;
  value: string;
  placeholder: string;
}

const namedOn = (story: Story, seat: number): Telling | undefined =>
  story.strikable.find((one) => one.seat === seat && one.kind === "loan" && one.writing?.text && story.find(one.id));

/** No two seats have the same, and they change from game to game. */
function usualCreditor(t: Say, { number }: Story, seat: number): string {
  const names = t("Creditor.Usual").split(", ");
  return at(names, (3 * number + seat) % names.length);
}

export const namedCreditor = (story: Story, seat: number): string | undefined => namedOn(story, seat)?.writing?.text;

/** The one that the player named, or else the table's. */
export const creditorOf = (t: Say, story: Story, seat: number): string =>
  namedCreditor(story, seat) ?? usualCreditor(t, story, seat);

/** Beside a character's first loan, on their player's screen. */
export function creditorField({ t, game, story, mySeats, drafts }: Screen, seat: number): CreditorField | null {
  const first = mySeats.includes(seat) && !story.rounds.some(({ loans }) => loans.some((one) => one.seat === seat));
  const loan =
    first &&
    story
      .inRound(game.round)
      .find((one) => one.seat === seat && one.kind === "loan" && (one.writing ?? one.status === "told"));
  if (!loan) return null;
  const target = { gameId: story.gameId, telling: loan.id };
  const draft = DRAFTS.text("write", target, loan.strikes);
  return {
    ...button(`creditor-${seat}`, t("Creditor.Ask", { name: shortNameOf(story, seat) }), {
      type: "saveCreditor",
      ...target,
    }),
    draft,
    value: drafts[draft] ?? loan.writing?.text ?? "",
    placeholder: usualCreditor(t, story, seat),
  };
}
