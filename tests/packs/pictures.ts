import { cp } from "node:fs/promises";
import path from "node:path";
import { buildCards } from "../../tools/build/cards.ts";
import { ROOT } from "../../tools/common/paths.ts";

/** The pictures that the packs name, without the rest of a build. */
export async function buildPictures(out: string) {
  await buildCards(out);
  await cp(path.join(ROOT, "assets/macros"), path.join(out, "assets/macros"), { recursive: true });
}
