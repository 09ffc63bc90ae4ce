import * as v from "valibot";
import type { Command } from "../../../table/commands/commands.ts";
import { type Local, NOTHING_LOCAL, type Seen, carriedOver } from "../../../views/common/local.ts";
import type { Screen } from "../../../views/common/screen.ts";
import { lookOf } from "../../../views/playset/look.ts";
import { announcements } from "../../../views/table/frame/status.ts";
import { noTableView, tableView } from "../../../views/table/table.ts";
import { openPage } from "../../../views/writing/pen.ts";
import { session } from "../../connection.ts";
import { SYSTEM_ID } from "../../ids.ts";
import { say } from "../../language.ts";
import type { Desk } from "./desk.ts";
import { recall, remember } from "../page/tab-memory.ts";
import { drawNow, templatesLoaded } from "../templates.ts";
import { bindControls } from "../drawing/controls.ts";
import { Dealing } from "../drawing/dealing.ts";
import { morph } from "../drawing/morph.ts";
import { TableFrame } from "./table-frame.ts";
import { carryOutIntent } from "./table-intents.ts";
import type { Tables } from "./tables.ts";
import { afterWriting, recalledPen } from "./writing.ts";

/** A stream's page comes back from a reload as it was, with no name on show in between. */
const displayMode = v.fallback(v.nullable(v.picklist(["room", "keyed"])), null);

export class RienNeVaPlusTable extends TableFrame {
  #local: Local = { ...NOTHING_LOCAL, display: v.parse(displayMode, recall("display")), pen: recalledPen() };
  #seen: Seen | null = null;
  #focusNext: string | null = null;
  /** The control that opened the panel, which gets the focus back. */
  #opener = "";
  #said: string[] = [];
  readonly #dealing = new Dealing();

  constructor(private readonly tables: Tables) {
    super();
  }

  protected override closePanel(): boolean {
    const { panel, display } = this.#local;
    if (!panel && !display) return false;
    this.#set(panel ? { panel: null } : { display: null });
    return true;
  }

  onApplied(command: Command): void {
    if (this.#local.panel?.name === "previously") this.#set({ panel: null });
    // The editor also sends its playset, and stays open.
    if (command.type === "playset" && this.#local.panel?.name === "playsets") this.#set({ panel: null });
    if (command.type === "choose" || command.type === "takeCharacter") this.#set({ panel: null });
    if (command.type === "handOver" && !session()?.save?.head.guests.length && this.#local.panel?.name === "seats")
      this.#set({ panel: null });
    if (command.type === "ruleOutQuestion" && this.#local.panel?.name === "ask")
      this.#set({ panel: { name: "limits" } });
    if (command.type === "pick") this.#set({ changing: false });
    // The next person at this screen must not find this one's stake.
    if (command.type === "bet" && command.seat !== this.#desk().screen?.seat) this.#set({ stake: null });
    if (this.#local.pen || command.type === "write") afterWriting(this.#desk(), command);
    if (command.type === "note") this.#local = { ...this.#local, noteFor: null };
    if (["advance", "end", "restart", "playOn", "floor", "strike"].includes(command.type)) this.#set({ panel: null });
  }

  protected override async _renderHTML(): Promise<string> {
    await templatesLoaded();
    return "";
  }

  /** The view is made here, with nothing awaited before it is on the page, so it can never show a stale draft. */
  protected override _replaceHTML(_result: string, content: HTMLElement): void {
    const current = session();
    this.follow();
    const screen = this.tables.shown.screen(this.#local);
    const view = screen
      ? tableView(screen)
      : noTableView(say(), current?.link ?? "missing", current?.fault ?? null, game.user.isGM);
    const opening = content.childElementCount === 0;
    if (opening) this.#furnish(content);
    morph(
      content,
      drawNow("table", {
        ...view,
        dress: lookOf(screen?.story.playset, document.baseURI),
        lang: say().lang,
        still: !game.settings.get(SYSTEM_ID, "animate"),
      }) ?? "",
    );
    if (this.#focusNext) content.querySelector<HTMLElement>(`#${CSS.escape(this.#focusNext)}`)?.focus();
    this.#focusNext = null;
    if (!screen) return;
    if (this.#local.pen && !screen.stop && !openPage(screen)) this.#set({ pen: null });
    this.#announce(content, screen);
    this.#dealing.follow(content, [screen.head.gameId, screen.game.round].join(), opening);
  }

  /** Lets go of the choices and drafts that the table has outlived. It must run even while the window is closed. */
  follow(): void {
    const { save, stop } = this.tables.shown;
    if (!save) return;
    const now = { ...save.head, stop };
    this.#local = carriedOver(this.#local, this.#seen ?? now, now);
    this.#seen = now;
    const welcome = this.tables.follow(this.#local);
    if (welcome) this.#local = { ...this.#local, panel: this.#local.panel ?? welcome };
  }

  #set(local: Partial<Local>): void {
    if (local.panel !== undefined && this.rendered && local.panel !== this.#local.panel) {
      if (!this.#local.panel) this.#opener = this.element.ownerDocument.activeElement?.id ?? "";
      this.#focusNext = local.panel ? "rnvp-panel" : this.#opener;
    }
    if (local.panel?.name === "guests") this.#focusNext = "rnvp-guest-name";
    if (local.panel?.name === "games" && local.panel.renaming) this.#focusNext = "rnvp-game-title";
    if (local.display !== undefined) remember("display", local.display);
    if (local.pen !== undefined) remember("pen", local.pen);
    if (local.pen) this.#focusNext = "rnvp-writing";
    if (local.pen === null) this.tables.shown.typing(null);
    this.#local = { ...this.#local, ...local };
    this.refresh();
  }

  #desk(): Desk {
    const table = this.tables.shown;
    return {
      window: this,
      table,
      screen: table.screen(this.#local),
      set: (local) => this.#set(local),
      focus: (id) => void (this.#focusNext = id),
    };
  }

  /** Typing ties the pen to the telling that it has followed, and tells the others that someone writes. */
  #wrote(): void {
    const { screen } = this.#desk();
    const pen = (screen && openPage(screen)?.pen) ?? null;
    if (pen) this.tables.shown.typing(pen.seat);
    this.#set({ pen });
  }

  /** What lasts for as long as the window is open: the listeners, and the one live region. */
  #furnish(content: HTMLElement): void {
    const live = content.ownerDocument.createElement("div");
    live.className = "rnvp-live";
    live.setAttribute("aria-live", "polite");
    content.append(live);
    this.#said = [];

    // Before the controls, while the menu is still as the user saw it.
    content.addEventListener("click", (event) => this.#followClick(event));
    bindControls(
      content,
      (intent, value) => {
        if (this.#local.panel?.name === "menu" && intent.type !== "local") this.#set({ panel: null });
        carryOutIntent(this.#desk(), intent, value);
      },
      () => this.tables.shown.drafts,
    );
    content.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.closePanel()) event.stopPropagation();
    });
    content.addEventListener("input", (event) => {
      if (event.target === content.querySelector("#rnvp-note")) this.refresh();
      if (event.target === content.querySelector("#rnvp-writing")) this.#wrote();
    });
  }

  /** A click beside the menu closes it. The display view has no button for it, so there a click anywhere opens it. */
  #followClick({ target }: Event): void {
    // Every target in a window is an element.
    if ((target as Element).closest("#rnvp-menu, #rnvp-panel")) return;
    if (this.#local.panel?.name === "menu") {
      this.#local = { ...this.#local, panel: null };
      this.refresh();
    } else if (this.#local.display) this.#set({ panel: { name: "menu" } });
  }

  #announce(content: HTMLElement, screen: Screen): void {
    const now = announcements(screen);
    const fresh = now.filter(({ key }) => !this.#said.includes(key));
    this.#said = now.map(({ key }) => key);
    const live = content.querySelector(".rnvp-live");
    if (live && fresh.length > 0) live.textContent = fresh.map(({ text }) => text).join(" ");
  }
}
