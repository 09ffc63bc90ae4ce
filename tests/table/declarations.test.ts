import { expect, it } from "vitest";
import { COMMAND_TYPES } from "../../src/table/commands/commands.ts";

// The compiler lets a later declaration replace an earlier one of the same name.
it("every command is declared once, and every declaration is gathered", () => {
  const files = import.meta.glob<object>("../../src/table/commands/declared/*.ts", { eager: true });
  const declared = Object.values(files)
    .flatMap((file) => Object.values(file))
    .flatMap((group) => Object.keys(group).filter((type) => typeof group[type]?.who === "function"));
  expect(declared.sort()).toEqual(COMMAND_TYPES.toSorted());
});
