const formulaFor = (count: number): string => (count === 1 ? "1d6" : `${count}d6kh`);

/** Never interactive: the authority may be rolling for someone else, and must not wait on a dialog. */
export async function rollDice(count: number): Promise<number[]> {
  const roll = await new Roll(formulaFor(count)).evaluate({ allowInteractive: false });
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

/** The Roll that gave these dice, in the form that a chat message stores. Any later authority can make it from the save. */
export function storedRoll(dice: number[]): string {
  const total = Math.max(...dice);
  const results = dice.map((result, index) =>
    index === dice.indexOf(total) ? { result, active: true } : { result, active: false, discarded: true },
  );
  const modifiers = dice.length > 1 ? ["kh"] : [];
  const die = { class: "Die", options: {}, evaluated: true, number: dice.length, faces: 6, modifiers, results };
  return JSON.stringify({
    class: "Roll",
    options: {},
    dice: [],
    formula: formulaFor(dice.length),
    terms: [die],
    total,
    evaluated: true,
  });
}
