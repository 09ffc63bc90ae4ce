import { CHRONICLE_ID } from "../../src/foundry/ids.ts";
import type { Player } from "../party/player.ts";

const render = ({ page }: Player, document: string): Promise<unknown> =>
  page.evaluate(`${document}.sheet.render({ force: true }).then(() => null)`);

/** The system's other windows: what shows in each, and how it opens. */
const WINDOWS = [
  {
    name: "sheet",
    part: ".rnvp-sheet",
    open: (player: Player) =>
      render(player, "game.actors.contents.find((actor) => actor.isOwner && actor.system.suit)"),
  },
  {
    name: "journal",
    part: ".rnvp-page.rnvp-chronicle",
    open: (player: Player) => render(player, `game.journal.get("${CHRONICLE_ID}")`),
  },
];

/** After a tour, opens each window in turn for these players, and calls `look` with its name and its selector. */
export async function tourOutside(
  players: Player[],
  look: (name: string, part: string) => Promise<void>,
): Promise<void> {
  for (const { name, part, open } of WINDOWS) {
    for (const player of players) {
      await open(player);
      await player.page.locator(part).first().waitFor();
    }
    await look(name, part);
    for (const { page } of players) {
      await page.click(`.application:has(${part}) [data-action="close"]`);
      await page.locator(part).first().waitFor({ state: "detached" });
    }
  }
}
