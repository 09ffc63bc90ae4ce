// What the buttons of the shelf and of the editor do.
import { type Playset, blankPlayset, playset as shape } from "../../story/playset.ts";
import { openBrought } from "../../table/save/brought-file.ts";
import { playsetFile, samePlayset, withLocalPictures } from "../../table/save/playset-file.ts";
import { fileFaultText } from "../../views/common/file-fault.ts";
import type { PlaysetIntent } from "../../views/common/intent.ts";
import type { Local, Panel } from "../../views/common/local.ts";
import { count } from "../../views/common/say.ts";
import { pasteFaultText } from "../../views/playset/editor.ts";
import { draftOf, withDrafts } from "../../views/playset/fields.ts";
import { THEME_PARTS, readPaste } from "../../views/playset/paste.ts";
import { asking, titleOfPlayset } from "../../views/playset/shelf.ts";
import { browsePortrait } from "../applications/character/editing.ts";
import { drafts, dropDraft, dropDrafts, setDraft } from "../applications/page/tab-memory.ts";
import { session, submit } from "../connection.ts";
import { chooseFile, saveJson } from "../files.ts";
import { say } from "../language.ts";
import { inform, notify, warn } from "../notices.ts";
import { report, start } from "../tasks.ts";
import { playsets, storePlayset } from "./library.ts";

interface Window {
  window: foundry.applications.api.ApplicationV2.Any;
  set(local: Partial<Local>): void;
}

const find = (key: string): Playset | undefined => playsets().find((one) => one.key === key)?.playset;
const draftsOf = (key: string, path = ""): string[] =>
  Object.keys(drafts()).filter((one) => one.startsWith(draftOf(key, path)));

let queue = Promise.resolve();
/** A file that waits for the GM to say whether it replaces the world's playset. */
let incoming: Playset | undefined;

/** One at a time, so that each starts from what the last one saved. */
function inTurn(work: () => Promise<void>): void {
  queue = queue.then(work).catch((error: unknown) => {
    report(error);
    warn("Playset.NotSaved");
  });
}

async function store(playset: Playset, key?: string): Promise<string> {
  const stored = await storePlayset(playset, key);
  if (!stored) throw new Error("The playset was not saved.");
  // The lobby follows its playset. Once play has begun, the game keeps the words that it began with.
  const command = { type: "playset", playset } as const;
  const { story, head } = session()?.save ?? {};
  if (story?.playset?.id === playset.id && head?.game.phase.name === "lobby" && !head.stop) submit(command);
  return stored;
}

/** Saves all that was typed, and then makes this change. A draft goes only once it is saved. */
async function save(key: string, edit?: (playset: Playset) => void): Promise<void> {
  const stored = find(key);
  if (!stored) return;
  const { playset, taken } = withDrafts(say(), key, stored, drafts());
  edit?.(playset);
  if (!samePlayset(playset, stored)) await store(playset, key);
  for (const [draft, text] of Object.entries(taken)) dropDraft(draft, text);
}

async function layOut(key: string): Promise<void> {
  const t = say();
  const text = drafts()[draftOf(key, "paste")] ?? "";
  const pasted = readPaste(text, t.lang);
  if ("fault" in pasted) {
    notify(pasteFaultText(t, pasted));
    return;
  }
  for (const [face, theme] of pasted.themes)
    for (const part of THEME_PARTS) setDraft(draftOf(key, `themes.${face}.${part}`), theme[part]);
  // A pasted theme is a new one, so nothing is left of the old one in another language.
  await save(key, ({ themes }) => Object.assign(themes, Object.fromEntries(pasted.themes)));
  dropDraft(draftOf(key, "paste"), text);
  const skipped = pasted.heading && t("Paste.Skipped", { text: pasted.heading });
  inform(`${count(t, "Paste.Done", pasted.themes.size)} ${skipped}`);
}

async function removeCharacter(key: string, index: number): Promise<void> {
  await save(key, ({ characters }) => characters.splice(index, 1));
  // What could not be saved follows its character to its new place.
  const left = draftsOf(key, "characters.").map((draft) => ({ parts: draft.split("."), text: drafts()[draft] ?? "" }));
  dropDrafts(draftsOf(key, "characters."));
  for (const {
    parts: [list, place, part],
    text,
  } of left)
    if (Number(place) !== index) setDraft([list, Number(place) - Number(Number(place) > index), part].join("."), text);
}

async function bringIn(file: File): Promise<Panel | undefined> {
  const t = say();
  const read = await openBrought("playset", file, shape);
  if ("fault" in read) {
    notify(fileFaultText(t, read));
    return undefined;
  }
  const playset = withLocalPictures(read.value);
  const known = playsets().find((one) => one.playset.id === playset.id);
  if (known && [playset, read.value].some((one) => samePlayset(one, known.playset))) {
    inform(t("Playset.Already"));
    return undefined;
  }
  if (!samePlayset(playset, read.value)) warn("Playset.PicturesLeft");
  if (known?.editable) {
    incoming = playset;
    return asking(
      "replacePlayset",
      titleOfPlayset(t, known.playset),
      { type: "playsets", does: "replace", key: known.key },
      { name: "playsets" },
    );
  }
  await store(playset);
  inform(t("Playset.Imported"));
  return undefined;
}

function download(playset: Playset): void {
  const name =
    titleOfPlayset(say(), playset)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim() || playset.id;
  saveJson(name, playsetFile(playset));
}

/** Resolves to the panel to show next, if that changes. */
async function carryOut({ does, key, index = -1 }: PlaysetIntent): Promise<Panel | undefined> {
  const t = say();
  // A draft that came back after a reload has not been left, and so not saved.
  if (does === "save" || does === "pick" || does === "copy" || does === "download") await save(key);
  const playset = find(key);
  if (does === "copy") {
    const id = foundry.utils.randomID();
    const made = playset
      ? { ...playset, id, title: t("Playset.CopyOf", { name: titleOfPlayset(t, playset).slice(0, 100) }) }
      : blankPlayset(id);
    return { name: "editor", key: await store(made), page: "place" };
  }
  if (does === "pick" && (playset || !key)) submit({ type: "playset", playset: playset ?? null });
  if (does === "download" && playset) download(playset);
  if (does === "paste") await layOut(key);
  if (does === "addCharacter")
    await save(key, ({ characters }) =>
      characters.push({ name: "", card: "AS", age: null, look: "", details: "", portrait: "" }),
    );
  if (does === "removeCharacter") await removeCharacter(key, index);
  if (does === "replace" && incoming) await store(incoming, key);
  if (does === "delete") await game.journal.get(key)?.delete();
  if (does === "replace" || does === "delete") dropDrafts(draftsOf(key));
  return undefined;
}

export function doPlayset(desk: Window, intent: PlaysetIntent): void {
  const { does, key } = intent;
  const show = (work: () => Promise<Panel | undefined>): void =>
    inTurn(async () => {
      const panel = await work();
      desk.set(panel ? { panel } : {});
    });
  // The question is gone at once, so that it cannot be answered twice.
  if (does === "removeCharacter") desk.set({ panel: { name: "editor", key, page: "cast" } });
  if (does === "replace" || does === "delete") desk.set({ panel: { name: "playsets" } });
  const withBackdrop = (path: string): void => {
    setDraft(draftOf(key, "backdrop"), path);
    show(() => carryOut({ ...intent, does: "save" }));
  };
  if (does === "import")
    start(chooseFile(desk.window.element.ownerDocument).then((file) => file && show(() => bringIn(file))));
  else if (does === "backdrop") start(browsePortrait(desk.window, withBackdrop));
  else show(() => carryOut(intent));
}
