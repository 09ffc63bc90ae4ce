export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;
export const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits));

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1));
}

/** Rounded up, so that a ratio just over its target never reads as meeting it. */
export const ratio = (value: number, base: number): number => Math.ceil((1000 * value) / base) / 1000;

export type Figures = Record<string, number>;

/** A label and its numbers, in columns. */
export function printRow(label: string, ...cells: (string | number)[]): void {
  console.log(label.padEnd(24) + cells.map((cell) => String(cell).padStart(14)).join(""));
}
