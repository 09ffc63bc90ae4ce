import { readdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, it } from "vitest";
import { buildFiles } from "../../tools/build/system.ts";
import { changes } from "../../tools/build/watch.ts";
import { tempFolder } from "./temp-folder.ts";

it("rebuilds without touching the packs", async () => {
  const out = await tempFolder("packs");
  await writeFile(path.join(out, "packs", "held"), "");
  await buildFiles(out);
  expect(await readdir(out)).toContain("rien-ne-va-plus.js");
  expect(await readdir(path.join(out, "packs"))).toEqual(["held"]);
});

it("notices a file that is added, edited, renamed or deleted while a build runs", async () => {
  const temp = await tempFolder("src/deep");
  const [a, b] = [path.join(temp, "src/deep/a.ts"), path.join(temp, "src/b.ts")];
  const edits = changes([path.join(temp, "src"), path.join(temp, "absent")]);
  await edits.next();
  for (const edit of [() => writeFile(a, "1"), () => writeFile(a, "22"), () => rename(a, b), () => rm(b)]) {
    await edit();
    expect((await edits.next()).done).toBe(false);
  }
});
