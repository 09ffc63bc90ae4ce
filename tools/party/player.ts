import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";

export type Language = "en" | "fr";

/** Selects a control only while it is enabled. */
export const usable = (id: string): string => `#rnvp-${id}:not([aria-disabled="true"], :disabled)`;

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
    return this.table.getAttribute("data-phase");
  }

  async revision(): Promise<number> {
    return Number(await this.table.getAttribute("data-rev"));
  }

  /** Whether the control is there and enabled. */
  async can(id: string): Promise<boolean> {
    return (await this.page.locator(usable(id)).count()) > 0;
  }

  async seeRevision(revision: number): Promise<void> {
    await this.page.waitForFunction(
      (least) => Number(document.querySelector<HTMLElement>(".rnvp-table")?.dataset.rev) >= least,
      revision,
    );
  }

  /** Does something that changes the table, and waits until this screen shows that it has. */
  async change(act: () => Promise<unknown>): Promise<void> {
    const before = await this.revision();
    await act();
    await this.seeRevision(before + 1);
  }

  async click(id: string): Promise<void> {
    // First, or the move that enables the control would be taken for this click's own.
    await this.page.locator(usable(id)).waitFor();
    await this.change(() => this.at(id).click());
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
    await this.at(`language-${language}`).click();
    await this.page.locator(`.rnvp-table[lang="${language}"] #rnvp-bar`).waitFor();
  }
}

export interface Arrival extends BrowserContextOptions {
  password?: string;
  /** The stand-in's `/join` page offers it. Elsewhere, use `speak` in the lobby. */
  language?: Language;
}

/** Logs in and waits for the table's window. Motion is reduced unless asked for, so that results show at once. */
export async function join(browser: Browser, url: string, name: string, arrival: Arrival = {}): Promise<Player> {
  const { password = "", language, ...options } = arrival;
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  const player = new Player(name, page);
  await page.goto(`${url}/join`);
  await page.selectOption("select[name=userid]", { label: name });
  await page.fill("input[name=password]", password);
  if (language) await page.selectOption("select[name=language]", language);
  await page.click("button[name=join]");
  await player.table.waitFor();
  return player;
}
