import { SYSTEM_ID } from "../ids.ts";

/**
 * Never by hand, whatever Foundry is set to. The authority rolls, often for someone else, and a dialog there would hold
 * up every command. Dice rolled beforehand by the borrower would be known before the loan stands.
 */
export async function rollDice(count: number): Promise<number[]> {
  const roll = await new Roll(`${count}d6`).evaluate({ allowInteractive: false });
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

/** The Roll that these dice make, of which the highest counts. Any later authority can make it from the save. */
export function rollOf(dice: number[]): Roll.Implementation {
  const kept = dice.indexOf(Math.max(...dice));
  const results = dice.map((result, index) => ({ result, active: index === kept, discarded: index !== kept }));
  const modifiers = dice.length > 1 ? ["kh"] : [];
  return Roll.fromTerms([new foundry.dice.terms.Die({ number: dice.length, faces: 6, modifiers, results })]);
}

/** What Dice So Nice is about to throw. The dice take the colours of `user`, who is at first the message's author. */
export interface Throw {
  user: User.Implementation;
}

/** Only a GM can post as someone else, so the borrower is not always the author. */
export function throwAsBorrower(messageId: string | null, about: Throw): void {
  const borrower = game.messages.get(messageId ?? "")?.flags[SYSTEM_ID]?.borrower;
  about.user = game.users.get(borrower ?? "") ?? about.user;
}
