import type { BrowserContextOptions } from "playwright-core";
import { inject, onTestFinished } from "vitest";
import { serveWeb } from "../../../tools/build/web.ts";
import { clickFirst, playOnce } from "../../../tools/party/play.ts";
import type { Player } from "../../../tools/party/player.ts";
import { TABLET, visit } from "../../../tools/party/web.ts";
import { sharedBrowser } from "./browser.ts";

/** The web edition under a sub-path, in a browser that has never seen it. Both are closed when the test ends. */
export async function openSite(options: BrowserContextOptions = {}, folder = inject("site")) {
  const site = await serveWeb(folder, 0, "/some/where/");
  const screen = await visit(await sharedBrowser(), site.url, { ...TABLET, ...options });
  onTestFinished(async () => {
    await screen.page.context().close();
    await site.close().catch(() => undefined);
  });
  return { site, screen };
}

/** One click by whoever the screen is waiting for, in any phase. */
export async function goOn(screen: Player) {
  const setUp = ["advance-lobby", "advance-limits", "ready", "advance-cast", "draw"];
  if (["lobby", "limits", "cast"].includes((await screen.phase())!)) await clickFirst([screen], setUp);
  else await playOnce([screen]);
}

export async function goTo(screen: Player, phase: string) {
  while ((await screen.phase()) !== phase) await goOn(screen);
}

export async function choose(player: Player, id: string, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.at(id).click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}
