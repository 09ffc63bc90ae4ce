import { expect, it } from "vitest";
import { count, sayWith } from "../../src/views/common/say.ts";

it("uses every plural form that a language has, and `other` where a phrase lacks one", () => {
  const phrases: Record<string, string> = {
    Lang: "pl",
    "Count.Chips.one": "one",
    "Count.Chips.few": "few",
    "Count.Chips.other": "other",
  };
  const t = sayWith(
    (key) => phrases[key],
    (key) => key in phrases,
  );
  expect([1, 3, 5].map((n) => count(t, "Count.Chips", n))).toEqual(["one", "few", "other"]);
});
