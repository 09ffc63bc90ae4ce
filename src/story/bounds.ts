/** The most that users may type or send. Text is counted in UTF-16 units, as an input field counts it. */
export const BOUNDS = {
  name: 80,
  look: 600,
  portrait: 500,
  note: 500,
  line: 300,
  lines: 60,
  details: 20_000,
  label: 150,
  scene: 1000,
  message: 8000,
  youngest: 18,
  oldest: 120,
} as const;
