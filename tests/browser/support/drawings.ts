// Whole tables drawn in Node, for a page that only has to lay them out.
import { NOTHING_LOCAL } from "../../../src/views/common/local.ts";
import { lookOf } from "../../../src/views/playset/look.ts";
import { Rehearsal, someUsers } from "../../../tools/common/rehearsal.ts";
import type { Language, Player } from "../../../tools/party/player.ts";
import type { Scene, Wording } from "../../../tools/tour/script.ts";
import { draw, screenOf } from "../../views/screens.ts";
import { sayIn, textNodes } from "../../views/support.ts";
import { type Rules, layoutFaults } from "./measure.ts";

/** The Croupier is the GM and has the first seat. */
export type Viewer = "croupier" | "player" | "display";

export interface Drawing {
  scene: string;
  viewer: Viewer;
  language: Language;
  html: string;
}

function intentOf(html: string, id: string) {
  const json = new RegExp(`id="rnvp-${id}"[^>]*? data-intent="(.*?)"`).exec(html)?.[1];
  return json && JSON.parse(textNodes(json)[0]);
}

/** Each scene of a script as each viewer sees it, once they have opened what it asks for. `page` is the page's address. */
export async function drawingsOf(
  script: (game: Rehearsal, words: Wording) => Iterable<Scene>,
  language: Language,
  words: Wording,
  page: string,
): Promise<Drawing[]> {
  const t = await sayIn(language);
  const users = someUsers(words.names.length).map((user, place) => ({ ...user, isGM: place === 0, color: "#336699" }));
  const game = new Rehearsal(users);
  const drawings: Drawing[] = [];
  for (const { name: scene, open = [] } of script(game, words)) {
    const table = { save: game.save, before: game.save, users };
    const dress = lookOf(game.story.playset, page);
    const seen = (place: number, local: object) => draw(screenOf(table, users[place], t, local), { dress });
    const before = drawings.length;
    for (const [place, viewer] of (["croupier", "player"] as const).entries()) {
      let local = NOTHING_LOCAL;
      const opened = open.every((id) => {
        const inMenu = () => intentOf(seen(place, { ...local, panel: { name: "menu" } }), id);
        const intent = intentOf(seen(place, local), id) ?? inMenu();
        local = { ...local, ...intent?.set };
        return intent?.type === "local";
      });
      if (opened) drawings.push({ scene, viewer, language, html: seen(place, local) });
    }
    if (drawings.length === before) throw new Error(`Nobody can open the scene "${scene}".`);
    if (open.length === 0) drawings.push({ scene, viewer: "display", language, html: seen(1, { display: "room" }) });
  }
  return drawings;
}

const putting = (html: string) => `document.querySelector(".rnvp-table").outerHTML = ${JSON.stringify(html)}`;

/** Puts a drawing in the place of this player's table. It stays for as long as nothing happens in the world. */
export const show = ({ page }: Player, html: string) => page.evaluate(`void (${putting(html)})`);

/** In one go, so that no redraw can come between. */
export const measure = ({ page }: Player, html: string, rules: Rules) =>
  page.evaluate<string[]>(`${putting(html)}; (${layoutFaults.toString()})(${JSON.stringify(rules)})`);

/** Waits until the window has been fitted to the page again. */
export async function resize({ page }: Player, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
}
