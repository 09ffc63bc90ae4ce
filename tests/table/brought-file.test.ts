import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blankPlayset, playset } from "../../src/story/playset.ts";
import { isOutside, openBrought, readBrought, writeBrought } from "../../src/table/save/brought-file.ts";
import { FORMAT } from "../../src/table/save/format.ts";

const mine = { ...blankPlayset("mine"), title: "<b>Macao</b>" };
const file = writeBrought("playset", mine);
const read = (text: string) => readBrought("playset", text, playset);

describe("a brought file", () => {
  it("reads the same with a byte-order mark or other line endings", () => {
    for (const text of [file, `\uFEFF${file}`, file.replaceAll("\n", "\r\n")])
      expect(read(text)).toEqual({ value: mine });
  });

  it.each([
    ["empty", " \n"],
    ["foreign", "%PDF-1.7"],
    ["foreign", '{"name":"An actor"}'],
    ["foreign", "[]"],
    ["cutOff", file.slice(0, -20)],
    ["isGame", writeBrought("game", {})],
    ["newer", file.replace(`"format": ${FORMAT}`, `"format": ${FORMAT + 1}`)],
    ["tooBig", file + "é".repeat(6 * 1024 * 1024)],
  ])("is refused as %s", (fault, text) => {
    expect(read(text)).toMatchObject({ fault });
  });

  it("names the part that is damaged", () => {
    expect(read(writeBrought("playset", { ...mine, facts: 3 }))).toEqual({ fault: "damaged", part: "playset.facts" });
  });

  it.each([['"two"'], ["null"], ["0"], ["1.5"]])("is damaged, and not foreign, when its format is %s", (format) => {
    const garbled = file.replace(`"format": ${FORMAT}`, `"format": ${format}`);
    expect(read(garbled)).toEqual({ fault: "damaged", part: "format" });
  });

  it("is not opened when it is too big", async () => {
    const big = Object.assign(new Blob([new Uint8Array(11 * 1024 * 1024)]), { text: () => expect.unreachable() });
    expect(await openBrought("playset", big, playset)).toMatchObject({ fault: "tooBig" });
  });

  it("has no picture that a browser would look for on another server", () => {
    const home = "https://table.invalid";
    const pieces = fc.constantFrom("/", "\\", ":", "http", "https", "\t", "\n", " ", "\0", ".", "a.invalid", "@", "?");
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 7 }), (parts) => {
        const address = parts.join("");
        const forms = [address, `/${address.replace(/^\/+/, "")}`];
        return isOutside(address) || forms.every((form) => new URL(form, `${home}/game`).origin === home);
      }),
      { seed: 1, numRuns: 5000 },
    );
    expect(isOutside("worlds/mine/l’été (1926).webp")).toBe(false);
  });
});
