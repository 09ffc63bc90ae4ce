import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { type Aim, LANDED, aimAt, awaitAnswer, awaitRevision } from "./in-page.ts";

export type Language = "en" | "fr";

/** Selects a control only while it is enabled. */
export const usable = (id: string): string => `#rnvp-${id}:not([aria-disabled="true"], :disabled)`;

/** The controls that the table may keep in its menu. */
const IN_MENU =
  /^(open-(chronicle|previously|games|playsets|seats|limits|guests|croupier)|practice-(open|restart)|rules|break|language-.+)$/;

/** Those that are one step further than the screen, with the control that leads to them. */
const BEHIND: [ids: RegExp, opener: string][] = [
  [/^strike-/, "stop-earlier"],
  [/^(pass|swap|reask|change-theme)$/, "decline"],
];
/** The rule switches, which are in the Croupier's panel. `click` takes them under either place's name. */
const RULE = /^(?:lobby|panel)-(natural|own-cards|slow-bank|rotate)$/;

/** One person in a browser of their own, who knows only `/join` and the screen. */
export class Player {
  /** Console errors, uncaught exceptions and files that did not load. */
  readonly errors: string[] = [];

  constructor(
    readonly name: string,
    readonly page: Page,
  ) {
    page.on("pageerror", (error) => this.errors.push(`${name}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(`${name}: ${message.text()}`);
    });
    page.on("response", (response) => {
      if (response.status() >= 400) this.errors.push(`${name}: ${response.url()}`);
    });
  }

  /** A control or region of the table, by its id without the `rnvp-` prefix. */
  at(id: string): Locator {
    return this.page.locator(`#rnvp-${id}`);
  }

  get table(): Locator {
    return this.page.locator(".rnvp-table");
  }

  phase(): Promise<string | null> {
    return this.#tableAttribute("data-phase");
  }

  async revision(): Promise<number> {
    return Number(await this.#tableAttribute("data-rev"));
  }

  /** Whether the control is there and enabled. */
  async can(id: string): Promise<boolean> {
    return this.#has(usable(id));
  }

  async seeRevision(revision: number): Promise<void> {
    if (!(await this.#ask(awaitRevision(revision))))
      await this.page.waitForFunction(
        (least) => Number(document.querySelector(".rnvp-table")?.getAttribute("data-rev")) >= least,
        revision,
      );
  }

  /** Does something that changes the table, and waits until this screen shows that it has. */
  async change(act: () => Promise<unknown>): Promise<void> {
    const before = await this.revision();
    await act();
    await this.seeRevision(before + 1);
  }

  /** Opens the menu, or whatever else this control is in. */
  async reach(id: string): Promise<void> {
    const opener = BEHIND.find(([ids]) => ids.test(id))?.[1];
    if (opener) {
      await this.page
        .locator(`#rnvp-${id}, ${usable(opener)}`)
        .first()
        .waitFor();
      if (!(await this.#has(`#rnvp-${id}, #rnvp-${opener}[aria-pressed="true"]`))) await this.#press(opener);
      // A theme from elsewhere is offered beside the Bank's cards.
      if (id === "swap") await this.page.locator("#rnvp-swap, #rnvp-change-theme").first().waitFor();
      if (id === "swap" && !(await this.#has("#rnvp-swap"))) await this.#press("change-theme");
    }
    if (!IN_MENU.test(id) || (await this.#has(`#rnvp-${id}`))) return;
    if (await this.#has('#rnvp-menu:not([aria-expanded="true"])')) await this.#press("menu");
    await this.at(id).waitFor();
  }

  /** Clicks controls that change only this screen, such as those that open a panel. */
  async press(...ids: string[]): Promise<void> {
    for (const id of ids) {
      await this.reach(id);
      await this.#press(id);
    }
  }

  /** Clicks a control that changes the table, and waits until this screen shows that it has. */
  async click(id: string): Promise<void> {
    const rule = RULE.exec(id)?.[1];
    if (!rule) return this.#click(id);
    const closed = !(await this.#has("#rnvp-panel-croupier"));
    if (closed) await this.press("open-croupier");
    await this.#click(`panel-${rule}`);
    if (closed) await this.press("close-panel");
  }

  async #click(id: string): Promise<void> {
    await this.reach(id);
    // Where there are characters to take, this is someone new.
    const asks = /^sit(-too)?$/.test(id) && (await this.#has(`#rnvp-${id}[data-intent*="arrival"]`));
    if (asks) return this.press(id).then(() => this.#click("sit-anew"));
    const next = (await this.#press(id)) + 1;
    if (!(await this.#ask(awaitAnswer(id, next)))) await this.seeRevision(next);
  }

  write(id: string, text: string): Promise<void> {
    return this.change(async () => {
      await this.at(id).fill(text);
      await this.at(id).press("Enter");
    });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.at("bar").waitFor();
  }

  /** Through the lobby's own button, which reloads the page. */
  async speak(language: Language): Promise<void> {
    if ((await this.table.getAttribute("lang")) === language) return;
    await this.press(`language-${language}`);
    await this.page.locator(`.rnvp-table[lang="${language}"] #rnvp-bar`).waitFor();
  }

  /** Null if the page reloads meanwhile. */
  #ask<T>(script: string): Promise<T | null> {
    return this.page.evaluate<T>(script).catch((error: unknown) => {
      if (String(error).includes("Execution context was destroyed")) return null;
      throw error;
    });
  }

  async #has(selector: string): Promise<boolean> {
    return (await this.#ask(`document.querySelector(${JSON.stringify(selector)}) !== null`)) === true;
  }

  async #tableAttribute(name: string): Promise<string | null> {
    const value = await this.#ask<string | undefined>(`document.querySelector(".rnvp-table")?.getAttribute("${name}")`);
    return value ?? this.table.getAttribute(name);
  }

  /** With the real mouse. Returns the revision at which the control was usable: the move that enabled it is not its own. */
  async #press(id: string): Promise<number> {
    const aim = await this.#ask<Aim | null>(aimAt(usable(id)));
    if (aim) {
      await this.page.mouse.click(aim.x, aim.y);
      if ((await this.#ask(LANDED)) !== false) return aim.revision;
    }
    await this.page.locator(usable(id)).waitFor();
    const revision = await this.revision();
    await this.at(id).click();
    return revision;
  }
}

export interface Arrival extends BrowserContextOptions {
  password?: string;
  /** The stand-in's `/join` page offers it. Elsewhere, use `speak` in the lobby. */
  language?: Language;
}

/** A blank tab in a browser of its own. Motion is reduced unless asked for, so that results show at once. */
export async function newPlayer(browser: Browser, name: string, options: BrowserContextOptions): Promise<Player> {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    reducedMotion: "reduce",
    ...options,
  });
  return new Player(name, await context.newPage());
}

/** Logs in and waits for the table's window. */
export async function join(browser: Browser, url: string, name: string, arrival: Arrival = {}): Promise<Player> {
  const { password = "", language, ...options } = arrival;
  const player = await newPlayer(browser, name, options);
  const { page } = player;
  await page.goto(`${url}/join`);
  await page.selectOption("select[name=userid]", { label: name });
  await page.fill("input[name=password]", password);
  if (language) await page.selectOption("select[name=language]", language);
  await page.click("button[name=join]");
  await player.table.waitFor();
  return player;
}
