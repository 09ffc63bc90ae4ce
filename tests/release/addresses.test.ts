import { expect, it } from "vitest";
import { addressesOf } from "../../tools/release/addresses.ts";

const REPOSITORY = "https://github.com/OWNER/REPOSITORY";

it.each(["", "/", ".git", "/releases", "/releases/latest/download/", "/releases/download/v1.2.0"])(
  "follows GitHub's layout for a repository's address followed by '%s'",
  (tail) => {
    expect(addressesOf(REPOSITORY + tail, "1.2.0", "a.zip")).toMatchObject({
      manifest: `${REPOSITORY}/releases/latest/download/system.json`,
      download: `${REPOSITORY}/releases/download/v1.2.0/a.zip`,
      url: REPOSITORY,
    });
  },
);

it.each(["https://example.org", "http://example.org:8080/games/rnvp"])("keeps a folder a version on %s", (base) => {
  expect(addressesOf(`${base}/`, "1.2.0", "a.zip")).toEqual({
    manifest: `${base}/system.json`,
    download: `${base}/v1.2.0/a.zip`,
  });
});

it.each([
  ["example.org/rnvp", "must start with https://"],
  ["ftp://example.org", "must start with https://"],
  ["https://me:secret@example.org", "leave out"],
  ["https://example.org/?key=1", "leave out"],
  ["https://example.org/system.json", "names a file"],
  ["https://github.com/OWNER", "the repository"],
  [`${REPOSITORY}/tree/main`, "the repository"],
])("refuses %s", (base, reason) => {
  expect(() => addressesOf(base, "1.2.0", "a.zip")).toThrow(reason);
});
