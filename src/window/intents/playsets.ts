// What the buttons of the list of playsets and of the editor do.
import { type Playset, blankPlayset, playset as shape } from "../../story/playset.ts";
import { openBrought } from "../../table/save/brought-file.ts";
import { playsetFile, samePlayset, withLocalPictures } from "../../table/save/playset-file.ts";
import { confirmation } from "../../views/common/confirmation.ts";
import { DRAFTS } from "../../views/common/drafts.ts";
import { fileFaultText } from "../../views/common/file-fault.ts";
import type { PlaysetIntent } from "../../views/common/intent.ts";
import type { Panel } from "../../views/common/local.ts";
import { count } from "../../views/common/say.ts";
import { pasteFaultText } from "../../views/playset/editor.ts";
import { withDrafts } from "../../views/playset/fields.ts";
import { THEME_PARTS, readPaste } from "../../views/playset/paste.ts";
import { titleOfPlayset } from "../../views/playset/shelf.ts";
import { randomId } from "../base/chance.ts";
import { chooseFile } from "../base/files.ts";
import { report, start } from "../base/tasks.ts";
import type { Host } from "../host.ts";
import type { Desk } from "./desk.ts";

export class PlaysetIntents {
  #queue = Promise.resolve();
  /** A file that waits for the GM to say whether it replaces the playset that is already here. */
  #incoming: Playset | undefined;

  constructor(private readonly host: Host) {}

  async carryOut(desk: Desk, intent: PlaysetIntent): Promise<void> {
    const { does, key } = intent;
    // The question is gone at once, so that it cannot be answered twice.
    if (does === "removeCharacter") desk.set({ panel: { name: "editor", key, page: "cast" } });
    if (does === "replace" || does === "delete") desk.set({ panel: { name: "playsets" } });
    if (does === "import") {
      const file = await chooseFile(desk.page);
      if (file) this.#inTurn(desk, () => this.#import(desk, file));
    } else if (does === "backdrop") {
      await this.host.pictures?.browse((path) => {
        this.host.drafts.set(DRAFTS.playset(key, "backdrop"), path);
        this.#inTurn(desk, () => this.#do(desk, { ...intent, does: "save" }));
      });
    } else this.#inTurn(desk, () => this.#do(desk, intent));
  }

  /** One at a time, so that each starts from what the last one saved. The work resolves to the panel to show next. */
  #inTurn(desk: Desk, work: () => Promise<Panel | undefined>): void {
    this.#queue = this.#queue.then(work).then(
      (panel) => desk.set(panel ? { panel } : {}),
      (error: unknown) => {
        report(error);
        this.host.notices.warn(this.host.language.t("Playset.NotSaved"));
      },
    );
  }

  async #do(desk: Desk, { does, key, index = -1 }: PlaysetIntent): Promise<Panel | undefined> {
    const { t } = this.host.language;
    // A draft that came back after a reload has not been left, and so not saved.
    if (does === "save" || does === "pick" || does === "copy" || does === "download") await this.#save(desk, key);
    const playset = this.#find(key);
    if (does === "copy") {
      const id = randomId();
      const made = playset
        ? { ...playset, id, title: t("Playset.CopyOf", { name: titleOfPlayset(t, playset).slice(0, 100) }) }
        : blankPlayset(id);
      return { name: "editor", key: await this.#store(desk, made), page: "place" };
    }
    if (does === "pick" && (playset || !key)) start(this.#pick(desk, playset ?? null));
    if (does === "download" && playset) this.#download(playset);
    if (does === "paste") await this.#paste(desk, key);
    if (does === "addCharacter")
      await this.#save(desk, key, ({ characters }) =>
        characters.push({ name: "", card: "AS", age: null, look: "", details: "", portrait: "" }),
      );
    if (does === "removeCharacter") await this.#removeCharacter(desk, key, index);
    if (does === "replace" && this.#incoming) await this.#store(desk, this.#incoming, key);
    if (does === "delete") await this.host.playsets.delete(key);
    if (does === "replace" || does === "delete") this.host.drafts.drop(this.#draftsOf(key));
    return undefined;
  }

  async #pick(desk: Desk, playset: Playset | null): Promise<void> {
    if (await desk.submit({ type: "playset", playset })) await this.host.playsets.picked?.(playset);
  }

  #find(key: string): Playset | undefined {
    return this.host.playsets.all().find((one) => one.key === key)?.playset;
  }

  #draftsOf(key: string, path = ""): string[] {
    return Object.keys(this.host.drafts.all).filter((one) => one.startsWith(DRAFTS.playset(key, path)));
  }

  async #store(desk: Desk, playset: Playset, key?: string): Promise<string> {
    const stored = await this.host.playsets.store(playset, key);
    // The lobby follows its playset. Once play has begun, the game keeps the words that it began with.
    const { story, head } = this.host.table.save ?? {};
    if (story?.playset?.id === playset.id && head?.game.phase.name === "lobby" && !head.stop)
      start(this.#pick(desk, playset));
    return stored;
  }

  /** Saves all that was typed, and then makes this change. A draft goes only once it is saved. */
  async #save(desk: Desk, key: string, edit?: (playset: Playset) => void): Promise<void> {
    const { drafts, language } = this.host;
    const stored = this.#find(key);
    if (!stored) return;
    const { playset, taken } = withDrafts(language.t, key, stored, drafts.all);
    edit?.(playset);
    if (!samePlayset(playset, stored)) await this.#store(desk, playset, key);
    for (const [draft, text] of Object.entries(taken)) drafts.dropSaved(draft, text);
  }

  async #paste(desk: Desk, key: string): Promise<void> {
    const { drafts, notices } = this.host;
    const { t } = this.host.language;
    const text = drafts.all[DRAFTS.playset(key, "paste")] ?? "";
    const pasted = readPaste(text, t.lang);
    if ("fault" in pasted) return notices.warn(pasteFaultText(t, pasted));
    for (const [face, theme] of pasted.themes)
      for (const part of THEME_PARTS) drafts.set(DRAFTS.playset(key, `themes.${face}.${part}`), theme[part]);
    // A pasted theme is a new one, so nothing is left of the old one in another language.
    await this.#save(desk, key, ({ themes }) => Object.assign(themes, Object.fromEntries(pasted.themes)));
    drafts.dropSaved(DRAFTS.playset(key, "paste"), text);
    const skipped = pasted.heading && t("Paste.Skipped", { text: pasted.heading });
    notices.inform(`${count(t, "Paste.Done", pasted.themes.size)} ${skipped}`);
  }

  async #removeCharacter(desk: Desk, key: string, index: number): Promise<void> {
    const { drafts } = this.host;
    await this.#save(desk, key, ({ characters }) => characters.splice(index, 1));
    // What could not be saved follows its character to its new place.
    const left = this.#draftsOf(key, "characters.").map((draft) => [draft, drafts.all[draft] ?? ""] as const);
    drafts.drop(left.map(([draft]) => draft));
    for (const [draft, text] of left) {
      const [list, place, part] = draft.split(".");
      if (Number(place) !== index)
        drafts.set([list, Number(place) - Number(Number(place) > index), part].join("."), text);
    }
  }

  async #import(desk: Desk, file: File): Promise<Panel | undefined> {
    const { notices, playsets } = this.host;
    const { t } = this.host.language;
    const read = await openBrought("playset", file, shape);
    if ("fault" in read) {
      notices.warn(fileFaultText(t, read));
      return undefined;
    }
    const playset = withLocalPictures(read.value);
    const known = playsets.all().find((one) => one.playset.id === playset.id);
    if (known && [playset, read.value].some((one) => samePlayset(one, known.playset))) {
      notices.inform(t("Playset.Already"));
      return undefined;
    }
    if (!samePlayset(playset, read.value)) notices.warn(t("Playset.PicturesLeft"));
    if (known?.editable) {
      this.#incoming = playset;
      const replace = { type: "playsets", does: "replace", key: known.key } as const;
      return confirmation("replacePlayset", replace, titleOfPlayset(t, known.playset), { name: "playsets" });
    }
    await this.#store(desk, playset);
    notices.inform(t("Playset.Imported"));
    return undefined;
  }

  #download(playset: Playset): void {
    const title = titleOfPlayset(this.host.language.t, playset);
    const name = title.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || playset.id;
    this.host.frame.download(`${name}.json`, "application/json", playsetFile(playset));
  }
}
