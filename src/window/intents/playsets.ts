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
import { withDrafts } from "../../views/playset/fields.ts";
import { applyChanges, themesFile } from "../../views/playset/paste/changes.ts";
import { type Paste, pasteFaultText, pasteOf, pasteSummary } from "../../views/playset/paste/view.ts";
import { unreadable } from "../../views/playset/paste/paste.ts";
import { titleOfPlayset } from "../../views/playset/shelf.ts";
import { randomId } from "../base/chance.ts";
import { chooseFile, textOf } from "../base/files.ts";
import { report, start } from "../base/tasks.ts";
import type { Host } from "../host.ts";
import type { Desk } from "./desk.ts";

export class PlaysetIntents {
  #queue = Promise.resolve();
  /** A file that waits for the GM to say whether it replaces the playset that is already here. */
  #incoming: Playset | undefined;

  constructor(private readonly host: Host) {}

  async carryOut(desk: Desk, intent: PlaysetIntent, value: string): Promise<void> {
    const { does, key } = intent;
    // The question is gone at once, so that it cannot be answered twice.
    if (does === "removeCharacter") desk.set({ panel: { name: "editor", key, page: "cast" } });
    if (does === "replace" || does === "delete") desk.set({ panel: { name: "playsets" } });
    if (does === "paste") desk.set({ panel: { name: "editor", key, page: "themes" } });
    if (does === "dropThemes") this.#offerThemes(desk, key, value);
    else if (does === "openThemes") {
      const file = await chooseFile(desk.page, ".csv,.tsv,.txt,.md,text/csv");
      if (file) this.#offerThemes(desk, key, await textOf(file));
    } else if (does === "import") {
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
    if (["save", "pick", "copy", "download", "review", "downloadThemes"].includes(does)) await this.#save(desk, key);
    const playset = this.#find(key);
    if (does === "copy") {
      const id = randomId();
      const made = playset
        ? { ...playset, id, title: t("Playset.CopyOf", { name: titleOfPlayset(t, playset).slice(0, 100) }) }
        : blankPlayset(id);
      return { name: "editor", key: await this.#store(desk, made), page: "place" };
    }
    if (does === "pick" && (playset || !key)) start(desk.submit({ type: "playset", playset: playset ?? null }));
    if (does === "download" && playset) this.#download(playset, "json", "application/json", playsetFile(playset));
    if (does === "downloadThemes" && playset) this.#download(playset, "csv", "text/csv", themesFile(t, playset));
    if (does === "review") return this.#review(key);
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
      start(desk.submit({ type: "playset", playset }));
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

  /** A file's text goes in the paste field, where it is shown and can be mended like any other. */
  #offerThemes(desk: Desk, key: string, text: string): void {
    const { drafts, notices, language } = this.host;
    const fault = unreadable(text);
    if (fault) return notices.warn(pasteFaultText(language.t, fault));
    if (text.trim() === "") return notices.warn(language.t("File.empty"));
    drafts.drop(this.#draftsOf(key, "paste"));
    drafts.set(DRAFTS.playset(key, "paste"), text);
    desk.set({});
  }

  /** Null if it would change nothing, and the user is then told why. */
  #pasted(key: string): Paste | null {
    const { drafts, notices } = this.host;
    const { t } = this.host.language;
    const playset = this.#find(key);
    const paste = playset && pasteOf(t, key, playset, drafts.all);
    if (paste?.changes.length) return paste;
    const fault = paste?.faults[0];
    notices.warn(fault ? pasteFaultText(t, fault) : t(paste ? "Paste.Same" : "Paste.noCards"));
    return null;
  }

  #review(key: string): Panel | undefined {
    const paste = this.#pasted(key);
    if (!paste) return undefined;
    const summary = pasteSummary(this.host.language.t, paste);
    return confirmation("paste", { type: "playsets", does: "paste", key }, summary, {
      name: "editor",
      key,
      page: "themes",
    });
  }

  async #paste(desk: Desk, key: string): Promise<void> {
    const { drafts, notices, language } = this.host;
    const changes = this.#pasted(key)?.changes;
    if (!changes) return;
    await this.#save(desk, key, (playset) => applyChanges(playset, changes));
    // What was typed in one of those fields and could not be saved would hide the new text.
    const fields = changes.flatMap(({ face, texts }) => Object.keys(texts).map((part) => `themes.${face}.${part}`));
    drafts.drop([...fields.map((path) => DRAFTS.playset(key, path)), ...this.#draftsOf(key, "paste")]);
    notices.inform(count(language.t, "Paste.Done", changes.length));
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

  #download(playset: Playset, extension: string, type: string, text: string): void {
    const title = titleOfPlayset(this.host.language.t, playset);
    const name = title.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || playset.id;
    this.host.frame.download(`${name}.${extension}`, type, text);
  }
}
