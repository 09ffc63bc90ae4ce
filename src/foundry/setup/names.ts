import { MAX_PLAYERS } from "../../engine/state.ts";
import { seatLabel } from "../../views/common/labels.ts";
import type { Say } from "../../views/common/say.ts";
import { chronicleDocument } from "../data/shared-documents.ts";
import { sayIn } from "../data/stored-language.ts";
import { tableDocument } from "../data/table-document.ts";
import { ACTOR_FOLDER_ID, BANK_ID, DISCARDS_ID, SHOE_ID, SYSTEM_ID, handId } from "../ids.ts";
import { languages, say } from "../language.ts";
import { recordEntries } from "../data/records.ts";
import type { Head } from "../../table/save/save.ts";

export const stacksIn = (t: Say): { _id: string; name: string; type: "deck" | "hand" | "pile" }[] => [
  { _id: SHOE_ID, name: t("Bar.Shoe"), type: "deck" },
  { _id: BANK_ID, name: t("Document.Bank"), type: "hand" },
  { _id: DISCARDS_ID, name: t("Document.Discards"), type: "pile" },
  ...Array.from({ length: MAX_PLAYERS }, (_, chair) => ({
    _id: handId(chair),
    name: seatLabel(t, chair),
    type: "hand" as const,
  })),
];

/** A GM's first load is in English, whatever they speak. So the world follows them until its first game begins. */
export async function noteHostLanguage(head: Head | undefined): Promise<void> {
  const known = game.settings.get(SYSTEM_ID, "hostLanguage");
  const unplayed = head?.number === 1 && head.started === 0 && game.users.activeGM?.id === game.user.id;
  if (!known || (unplayed && known !== say().lang)) await game.settings.set(SYSTEM_ID, "hostLanguage", say().lang);
}

interface Named {
  name: string;
  update(data: { name: string }): Promise<unknown>;
}

/** The documents that the system names, each with its name in that language. */
function namesIn(t: Say): [Named | undefined, string][] {
  const casts = game.folders.filter((folder) => folder.folder?.id === ACTOR_FOLDER_ID);
  return [
    [tableDocument(), t("Document.Table")],
    [chronicleDocument(), t("Document.Chronicles")],
    ...recordEntries().map((entry): [Named, string] => [entry, t("Document.Records")]),
    ...stacksIn(t).map(({ _id, name }): [Named | undefined, string] => [game.cards.get(_id), name]),
    ...casts.map((folder): [Named, string] => [folder, t("Chronicle.Game", { n: /\d+/.exec(folder.name)?.[0] ?? 0 })]),
  ];
}

/** Puts names in the world's language. A name that is the host's own stays. */
export async function translateNames(t: Say): Promise<void> {
  for (const [document, name] of namesIn(t)) {
    if (!document || document.name === name) continue;
    const standard = (await Promise.all(languages().map(({ lang }) => sayIn(lang)))).flatMap(namesIn);
    if (standard.some(([other, its]) => other === document && its === document.name)) await document.update({ name });
  }
}
