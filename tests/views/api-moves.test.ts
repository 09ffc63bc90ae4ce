import { expect, it } from "vitest";
import { COMMAND_TYPES } from "../../src/table/commands/commands.ts";
import { API_MOVES } from "../../src/views/api/move.ts";
import { read } from "../content/files.ts";

it("the API takes the 26 moves of its manual, and no other command", () => {
  const rows = read("docs/api.md").match(/^\| (Anyone|A player|The Croupier) .*/gm) ?? [];
  const documented = COMMAND_TYPES.filter((type) => rows.some((row) => row.includes(`\`${type}\``)));
  expect(documented).toHaveLength(26);
  expect(API_MOVES.toSorted()).toEqual(documented.toSorted());
});
