import { BaseSequencer, type TestSpecification } from "vitest/node";

/** With no earlier run to go by, Vitest takes a short file for a quick one. These would then run last, and alone. */
const SHORT_BUT_SLOW = /\/(looks|evening-anywhere)\.test\.ts$/;

export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const slow = ({ moduleId }: TestSpecification) => Number(SHORT_BUT_SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => slow(b) - slow(a));
  }
}
