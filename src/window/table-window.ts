import * as v from "valibot";
import type { Command } from "../table/commands/commands.ts";
import type { Verdict } from "../table/commands/refusals.ts";
import { isUnderWay, seatsOf } from "../table/save/save.ts";
import { deadDrafts } from "../views/common/drafts.ts";
import { namesIn, refusalText } from "../views/common/labels.ts";
import { type Local, NOTHING_LOCAL, type Panel, type Seen, carriedOver } from "../views/common/local.ts";
import type { Screen } from "../views/common/screen.ts";
import { lookOf } from "../views/playset/look.ts";
import { announcements } from "../views/table/frame/status.ts";
import { noTableView, tableView } from "../views/table/table.ts";
import { openPage } from "../views/writing/pen.ts";
import { start } from "./base/tasks.ts";
import { bindControls } from "./drawing/controls.ts";
import { Dealing } from "./drawing/dealing.ts";
import { morph } from "./drawing/morph.ts";
import { NewPosts } from "./drawing/new-posts.ts";
import { wantsMotion } from "./drawing/pacing.ts";
import type { Host } from "./host.ts";
import { afterApplied, dropSavedDrafts } from "./intents/applied.ts";
import type { Desk, Shared, ShownTable } from "./intents/desk.ts";
import { carryOutIntent } from "./intents/table-intents.ts";
import { keptPen } from "./intents/writing.ts";
import { Cues } from "./tables/cues.ts";
import { PracticeTable } from "./tables/practice-table.ts";
import { RealTable } from "./tables/real-table.ts";
import { Visits } from "./tables/visits.ts";
import { Announcer } from "./drawing/announcer.ts";
import { rulebook } from "./base/rulebook.ts";
import { NOTHING_TAUGHT, taught } from "../views/common/taught.ts";
import type { Intent } from "../views/common/intent.ts";
import { taughtAfter } from "../views/table/frame/lessons.ts";
import { Wakefulness } from "./base/wake-lock.ts";
import { followOverflow } from "./drawing/overflow.ts";
import { goRoundByTab } from "./drawing/tab-order.ts";

/** The table in a browser, whoever hosts it. It shows the host's game, or this tab's practice game. */
export class TableWindow {
  readonly real: RealTable;
  readonly practice: PracticeTable;
  readonly #visits: Visits;
  readonly #cues: Cues;
  readonly #dealing = new Dealing();
  readonly #posts = new NewPosts();
  readonly #wake = new Wakefulness();
  readonly #announcer = new Announcer();
  #local: Local;
  #seen: Seen | null = null;
  #welcome: Panel | null = null;
  #content: HTMLElement | null = null;
  #focusNext: string | null = null;
  /** The control that opened the panel, which gets the focus back. */
  #opener = "";

  constructor(private readonly host: Host) {
    const { tab, browser } = host.memory;
    const redraw = (): void => this.redraw();
    const rules = rulebook(host.language.t.lang, (path) => host.assets.address(path), redraw);
    const shared = (): Shared => ({
      now: Date.now(),
      rules,
      taught: browser.recall("taught", taught) ?? NOTHING_TAUGHT,
    });
    this.real = new RealTable(host, redraw, () => this.practice.begin(), shared);
    this.practice = new PracticeTable(host, redraw, shared);
    this.#visits = new Visits(browser);
    this.#cues = new Cues(host);
    // A stream's page comes back from a reload as it was, with no name on show in between.
    const display = tab.recall("display", v.picklist(["room", "keyed"]));
    this.#local = { ...NOTHING_LOCAL, display, pen: tab.recall("pen", keptPen) };
    document.addEventListener("visibilitychange", redraw);
  }

  /** A stop at the real table stops every screen. */
  get shown(): ShownTable {
    return this.practice.save && this.real.stop === null ? this.practice : this.real;
  }

  /** For the X-card's key. It stops a practice game only if that is on show and its player has no seat at the real table. */
  pressXCard(onShow: boolean): void {
    const { save } = this.real;
    const seated = save !== null && seatsOf(save, this.host.people.me).length > 0;
    start(this.submit({ type: "x-card" }, onShow && !seated ? this.shown : this.real));
  }

  /** For the host: its table, or who is at it, has changed. */
  changed(): void {
    const { pacing, save, stop } = this.real;
    this.practice.followReal();
    pacing.follow(save, stop === "x-card");
    this.redraw();
  }

  /** For the host: something else that the window shows has changed. It must be called even while the window is closed. */
  redraw(): void {
    this.#follow();
    this.host.frame.redraw();
    this.host.frame.follow?.();
    this.#cues.follow(this.real.pacing);
    const { save } = this.shown;
    this.#wake.hold(this.#local.display !== null || (save !== null && isUnderWay(save.head)));
  }

  /** Does what a control would. */
  act(intent: Intent, value = ""): void {
    if (this.#local.panel?.name === "menu" && intent.type !== "local") this.set({ panel: null });
    start(carryOutIntent(this.host, this.#desk(), intent, value));
  }

  /** Sends a command, and tells the user if it is refused. Resolves to whether it was saved. */
  async submit(command: Command, table: ShownTable = this.real): Promise<boolean> {
    const refusal = await table.send(command);
    this.settled(command, refusal, table);
    return refusal === null;
  }

  /** What became of one of this screen's commands. The host tells of those that were sent before a reload. */
  settled(command: Command, refusal: Verdict, table: ShownTable = this.real): void {
    const { notices, language, frame } = this.host;
    const desk = this.#desk(table);
    if (refusal) notices.warn(refusalText(language.t, refusal));
    else dropSavedDrafts(desk, command);
    if (!refusal && table === this.shown) afterApplied(desk, this.#local, command);
    frame.redraw();
  }

  /** Closes the panel, or else leaves the display view. Returns whether there was either. */
  closePanel(): boolean {
    const { panel, display } = this.#local;
    if (!panel && !display) return false;
    this.set(panel ? { panel: null } : { display: null });
    return true;
  }

  /** The view is made here, with nothing awaited before it is on the page, so it can never show a stale draft. */
  draw(content: HTMLElement): void {
    const { table, people, preferences, templates, language } = this.host;
    this.#follow();
    const screen = this.shown.screen(this.#local);
    const isGM = (): boolean => people.all().some((user) => user.id === people.me && user.isGM);
    const view = screen ? tableView(screen) : noTableView(language.t, table.link, table.fault, isGM());
    const dress = lookOf(screen?.story.playset, document.baseURI);
    const opening = content.childElementCount === 0;
    if (opening) this.#furnish(content);
    morph(
      content,
      templates.draw("table", { ...view, dress, lang: language.t.lang, still: !preferences.get("animate") }) ?? "",
      screen ? namesIn(screen.story) : [],
    );
    if (this.#focusNext) content.querySelector<HTMLElement>(`#${CSS.escape(this.#focusNext)}`)?.focus();
    this.#focusNext = null;
    if (!screen) return;
    if (this.#local.pen && !screen.stop && !openPage(screen)) this.set({ pen: null });
    this.#announcer.say(announcements(screen));
    const known = taughtAfter(screen);
    if (known !== screen.taught && !content.ownerDocument.hidden) this.host.memory.browser.remember("taught", known);
    this.#posts.follow(content, opening);
    const still = opening || !wantsMotion(this.host, content.ownerDocument);
    this.#dealing.follow(content, [screen.head.gameId, screen.game.round].join(), still);
  }

  /** Changes what this screen has opened or chosen. */
  set(local: Partial<Local>): void {
    const { memory, frame } = this.host;
    if (local.panel !== undefined && this.#content?.isConnected && local.panel !== this.#local.panel) {
      if (!this.#local.panel) this.#opener = this.#content.ownerDocument.activeElement?.id ?? "";
      this.#focusNext = local.panel ? "rnvp-panel" : this.#opener;
    }
    if (local.panel?.name === "guests") this.#focusNext = "rnvp-guest-name";
    if (local.panel?.name === "games" && local.panel.renaming) this.#focusNext = "rnvp-game-title";
    if (local.display !== undefined) memory.tab.remember("display", local.display);
    if (local.pen !== undefined) memory.tab.remember("pen", local.pen);
    if (local.pen) this.#focusNext = "rnvp-writing";
    if (local.pen === null) this.shown.typing(null);
    // A game that has just come to the table is welcomed once its seats are given.
    if (local.panel?.name === "seats" && this.#local.panel?.name === "previously") this.#welcome = this.#local.panel;
    this.#local = { ...this.#local, ...local };
    frame.redraw();
  }

  /** Lets go of the choices and drafts that the tables have outlived, and welcomes back someone who was away. */
  #follow(): void {
    const { real, practice, shown } = this;
    if (!shown.save) return;
    const now = { ...shown.save.head, stop: shown.stop };
    this.#local = carriedOver(this.#local, this.#seen ?? now, now);
    if (this.#seen?.gameId !== now.gameId) this.#welcome = null;
    this.#seen = now;
    for (const { save, drafts } of [real, practice]) if (save) drafts.drop(deadDrafts(drafts.all, save, this.#local));
    if (!real.save || document.hidden || shown !== real) return;
    const welcome = this.#visits.follow(real.save);
    // It waits behind whatever is open, and keeps the earliest visit that it was told of.
    if (welcome && !this.#local.display && this.#local.panel?.name !== "previously") this.#welcome ??= welcome;
    if (this.#local.panel || real.stop === "x-card" || !this.#welcome) return;
    this.#local = { ...this.#local, panel: this.#welcome };
    this.#welcome = null;
  }

  #desk(table = this.shown): Desk {
    const screen = (): Screen | null => table.screen(this.#local);
    return {
      page: this.#content?.ownerDocument ?? document,
      table,
      get screen() {
        return screen();
      },
      submit: (command) => this.submit(command, table),
      set: (local) => this.set(local),
      focus: (id) => void (this.#focusNext = id),
    };
  }

  /** Typing ties the pen to the telling that it has followed, and tells the others that someone writes. */
  #wrote(): void {
    const screen = this.shown.screen(this.#local);
    const pen = (screen && openPage(screen)?.pen) ?? null;
    if (pen) this.shown.typing(pen.seat);
    this.set({ pen });
  }

  /** What lasts for as long as the window is open: the listeners, and the one live region. */
  #furnish(content: HTMLElement): void {
    const { host } = this;
    this.#announcer.attach(content);
    followOverflow(content);
    goRoundByTab(content);
    this.#content = content;

    // Before the controls, while the menu is still as the user saw it.
    content.addEventListener("click", (event) => this.#followClick(event));
    bindControls(content, {
      act: (intent, value) => this.act(intent, value),
      refuse: (why) => host.notices.warn(why),
      drafts: () => this.shown.drafts,
    });
    content.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.closePanel()) event.stopPropagation();
    });
    content.addEventListener("pointermove", () => this.#visits.isStale && this.redraw(), { passive: true });
    content.addEventListener("input", (event) => {
      if ([...content.querySelectorAll("#rnvp-note, #rnvp-playset-paste")].some((one) => one === event.target))
        host.frame.redraw();
      if (event.target === content.querySelector("#rnvp-writing")) this.#wrote();
    });
  }

  /** A click beside the menu closes it. The display view has no button for it, so there a click anywhere opens it. */
  #followClick({ target }: Event): void {
    // Every target in a window is an element.
    if ((target as Element).closest("#rnvp-menu, #rnvp-panel")) return;
    if (this.#local.panel?.name === "menu") {
      this.#local = { ...this.#local, panel: null };
      this.host.frame.redraw();
    } else if (this.#local.display) this.set({ panel: { name: "menu" } });
  }
}
