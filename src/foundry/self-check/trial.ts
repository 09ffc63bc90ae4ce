/** What a step of the self-check is given. Labels go into the report, so they name code and never hold user data. */
export interface Trial {
  /** Records a failure under `label` unless `holds`, and carries on. */
  expect(label: string, holds: unknown): void;
  /** This cannot be tried here. */
  skip(): void;
}

export type Step = (trial: Trial) => Promise<void> | void;

/** For what the rest of a step cannot do without. */
export function needed<T>(label: string, value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error(label);
  return value;
}

/** Resolves to `late` if the work takes longer than that. The work itself goes on. */
export function within<T, L>(milliseconds: number, work: Promise<T>, late: L): Promise<T | L> {
  let timer: ReturnType<typeof setTimeout>;
  const limit = new Promise<L>((resolve) => (timer = setTimeout(resolve, milliseconds, late)));
  return Promise.race([work, limit]).finally(() => clearTimeout(timer));
}
