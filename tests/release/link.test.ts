import { readdir, readFile, readlink, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, it } from "vitest";
import { linkBuild, systemsFolder } from "../../tools/release/link.ts";
import { tempFolder } from "./temp-folder.ts";

it.each([".", "Data", "Data/systems"])("finds the systems folder from %s", async (given) => {
  const data = await tempFolder("Data/systems");
  expect(systemsFolder(path.join(data, given))).toBe(path.join(data, "Data", "systems"));
});

it("refuses a folder that is not Foundry's", async () => {
  const temp = await tempFolder();
  expect(() => systemsFolder(temp)).toThrow("has no Data folder");
  expect(() => systemsFolder(path.join(temp, "typo"))).toThrow("does not exist");
});

it("shows later builds through the link, and can be run again", async () => {
  const temp = await tempFolder();
  const [build, link] = [path.join(temp, "dist"), path.join(temp, "Data", "systems", "rnvp")];
  await linkBuild(build, link);
  await writeFile(path.join(build, "system.json"), "built");
  await linkBuild(build, link);
  expect(await readFile(path.join(link, "system.json"), "utf8")).toBe("built");
});

it("leaves an installed system alone", async () => {
  const temp = await tempFolder("installed/packs");
  await expect(linkBuild(path.join(temp, "dist"), path.join(temp, "installed"))).rejects.toThrow("already exists");
  expect(await readdir(path.join(temp, "installed"))).toEqual(["packs"]);
});

it.each(["other", "gone"])("leaves a link to the folder '%s' alone", async (target) => {
  const temp = await tempFolder("other");
  const link = path.join(temp, "link");
  await symlink(path.join(temp, target), link, "junction");
  await expect(linkBuild(path.join(temp, "dist"), link)).rejects.toThrow("is a link to");
  expect(await readlink(link)).toContain(target);
});
