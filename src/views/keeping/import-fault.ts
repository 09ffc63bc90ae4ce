import type { NotImported } from "../../table/keeping/games.ts";
import { refusalText } from "../common/labels.ts";
import type { Say } from "../common/say.ts";
import { partedText } from "../common/file-fault.ts";

export function notImportedText(t: Say, why: NotImported): string {
  if ("refusal" in why) return refusalText(t, why.refusal);
  if (why.obstacle === "parted") return partedText(t, why.own, why.file, why.atTable);
  return t(why.obstacle === "notBegun" ? "Games.NotBegun" : "Games.UnreadableCopy");
}
