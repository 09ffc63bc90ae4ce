import { cp, mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { compile } from "sass";
import { buildCards } from "./cards.ts";
import { ROOT } from "./paths.ts";
import { buildSounds } from "./sounds.ts";
import { buildRules } from "./rules.ts";

/** Copied as they are. */
export const SHARED = ["lang", "assets"];

/** What the table's window fetches, whoever hosts it. */
export async function buildAssets(out: string): Promise<void> {
  await mkdir(path.join(out, "styles"), { recursive: true });
  await Promise.all(SHARED.map((name) => cp(path.join(ROOT, name), path.join(out, name), { recursive: true })));
  // A downloaded chronicle takes these styles inside it.
  const { css } = compile(path.join(ROOT, "styles/export.scss"), { style: "compressed", charset: false });
  await writeFile(path.join(out, "styles/export.css"), css);
  await buildCards(out);
  await buildRules(out);
  await buildSounds(out);
}
