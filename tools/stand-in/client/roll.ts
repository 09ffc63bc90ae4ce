import { asList, asText, escapeHTML, type Data } from "../common/data.ts";
import { CONFIG } from "./data-model.ts";
import { onlyOptions, strictInstances, unmodelled } from "./strict.ts";

interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

interface DieData {
  number: number;
  faces: number;
  modifiers?: string[];
  results?: DieResult[];
}

/** Results that it is given are "pre-cast": no modifier is applied to them (types, client/dice/terms/dice). */
export class Die {
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[];
  results: DieResult[];

  constructor(data: DieData) {
    onlyOptions("a Die", data, ["number", "faces", "modifiers", "results"]);
    ({ number: this.number, faces: this.faces, modifiers: this.modifiers = [], results: this.results = [] } = data);
  }
}
strictInstances(Die);

export const FORMULA = /^\s*(\d{0,3})d(\d+)(kh)?\s*$/;

/** One group of dice, with or without "keep highest" (API, Roll). */
export class Roll {
  readonly formula: string;
  readonly #die: Die;
  #evaluated = false;

  constructor(formula: string) {
    const [, number, faces, keep] = FORMULA.exec(formula) ?? unmodelled(`The formula "${formula}"`);
    this.formula = formula.trim();
    this.#die = new Die({ number: Number(number || 1), faces: Number(faces), modifiers: keep ? [keep] : [] });
  }

  /** A roll of terms that have their results is evaluated (dnd5e, aggregateDamageRolls). */
  static fromTerms([die, ...others]: unknown[]): Roll {
    if (!(die instanceof Die) || others.length > 0) unmodelled("A Roll of anything but one Die");
    const roll = new Roll(`${die.number}d${die.faces}${die.modifiers.join("")}`);
    roll.#die.results = die.results;
    roll.#evaluated = die.results.length > 0;
    return roll;
  }

  static fromData(data: Data): Roll {
    const roll = new Roll(asText(data.formula));
    const results = asList(asList(data.terms)[0]?.results);
    roll.#die.results = results.map((one) => ({ ...one, result: Number(one.result), active: one.active === true }));
    roll.#evaluated = data.evaluated === true;
    return roll;
  }

  get dice(): Die[] {
    return [this.#die];
  }

  get total(): number | undefined {
    if (!this.#evaluated) return undefined;
    return this.#die.results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
  }

  async evaluate(options: { allowInteractive?: boolean } = {}): Promise<this> {
    onlyOptions("Roll#evaluate", options, ["allowInteractive"]);
    // A user who rolls physical dice gets a dialog, which may never be answered (article "Advanced Dice").
    if (options.allowInteractive !== false)
      throw new Error("Roll#evaluate may wait for ever without allowInteractive: false.");
    if (this.#evaluated) throw new Error("This Roll has already been evaluated.");
    await Promise.resolve();
    const { number, faces, modifiers } = this.#die;
    // Which end of the range gives a 1 is not documented: seed the generator, and do not aim at a face.
    const rolled = Array.from({ length: number }, () => Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces));
    const kept = modifiers.length > 0 ? rolled.lastIndexOf(Math.max(...rolled)) : undefined;
    this.#die.results = rolled.map((result, index) =>
      kept === undefined || kept === index ? { result, active: true } : { result, active: false, discarded: true },
    );
    this.#evaluated = true;
    return this;
  }

  render(): Promise<string> {
    const faces = this.#die.results.map(({ result, active }) => (active ? result : `<s>${result}</s>`)).join(" ");
    return Promise.resolve(
      `<div class="dice-roll"><div class="dice-result"><div class="dice-formula">${escapeHTML(this.formula)}</div>` +
        `<div class="dice-tooltip">${faces}</div><h4 class="dice-total">${this.total ?? ""}</h4></div></div>`,
    );
  }

  toJSON(): Data {
    const { number, faces, modifiers, results } = this.#die;
    const terms = [structuredClone({ class: "Die", evaluated: this.#evaluated, number, faces, modifiers, results })];
    return { class: "Roll", options: {}, formula: this.formula, terms, total: this.total, evaluated: this.#evaluated };
  }
}
strictInstances(Roll);
