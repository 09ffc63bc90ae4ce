import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContext } from "playwright-core";
import { at } from "../../src/engine/cards.ts";
import { CHRONICLE_ID, SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import { digest } from "../../src/story/digest.ts";
import { KEYS } from "../../src/table/save/keys.ts";
import { firstHead } from "../../src/table/save/save.ts";
import { freshTable } from "../../src/table/sync/terms.ts";
import { launchBrowser } from "../browser.ts";
import { Rehearsal } from "../common/rehearsal.ts";
import { GM, Party, playerNames } from "../party/party.ts";
import { Player } from "../party/player.ts";
import { putMessages } from "../party/rehearsed-world.ts";
import { asData, asList } from "../stand-in/common/data.ts";
import { type Figures, median, printRow, ratio, rounded } from "./figures.ts";
import { nextTurn } from "./routine.ts";
import { recordText } from "../../src/table/save/game-record.ts";

const MANY = 50;
const ROUNDS = 12;
const LOADS = 5;
/** Long enough for all that a GM's tab puts off until the table has opened. */
const AFTERWARDS_MS = 2500;
/** The world has stopped changing. */
const QUIET_MS = 5000;
const NAMES = [GM, ...playerNames(6)];

/** Seven people who note every telling, and then go on to the next game. */
function playedGame(party: Party): Rehearsal {
  const game = new Rehearsal(party.users(NAMES)).begin();
  while (game.game.round <= ROUNDS) {
    const { command, by } = nextTurn(game.save);
    game.play(command, by);
  }
  return game.play({ type: "end" }).until("closing").play({ type: "restart" });
}

/** A world in which that game was played so many times, as a GM's visit leaves it. */
async function worldAfter(games: number, system: string, browser: Browser): Promise<Party> {
  const party = await Party.open({ system, browser });
  const model = party.rehearse(NAMES, () => undefined);
  const game = playedGame(party);
  const played = at(game.past, 0);
  const { gameId } = played;
  const { messages } = game.snapshot();
  const entries = { [KEYS.head]: JSON.stringify({ ...firstHead(model.save.head.gameId), number: games + 1 }) };
  for (let number = 1; number <= games; number++) {
    const own = (text: string): string => text.replaceAll(gameId, digest("game", number));
    const people = played.people.map((person) => ({ ...person, actor: null }));
    entries[KEYS.record(digest("game", number), 1)] = own(recordText({ ...played, number, people }));
    const chat = asList(JSON.parse(own(JSON.stringify(messages))));
    putMessages(
      party.server,
      at(game.users, 0).id,
      chat.map((message, index) => ({ ...message, _id: digest("message", number, index) })),
    );
  }
  const table = party.server.documents("JournalEntry").find(({ _id }) => _id === TABLE_ID);
  party.server.put("JournalEntry", [{ ...table, flags: { [SYSTEM_ID]: freshTable("bench", entries) } }]);

  const host = await party.join(GM);
  let lastWrite = performance.now();
  const stop = party.server.onWrite(() => void (lastWrite = performance.now()));
  while (performance.now() - lastWrite < QUIET_MS) await sleep(200);
  stop();
  await host.page.close();
  if (party.table.save.past.waiting.length > 0) throw new Error("The past games did not reach their store.");
  return party;
}

/** The processor time of a new tab, from its address to a moment after the table has opened. */
async function loadTime(party: Party, profile: BrowserContext): Promise<number> {
  const player = new Player(GM, await profile.newPage());
  const { page } = player;
  party.players.push(player);
  const devTools = await profile.newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(`${party.server.url}/game?seat=${at(party.users([GM]), 0).id}`);
  await player.at("bar").waitFor();
  await sleep(AFTERWARDS_MS);
  const { metrics } = await devTools.send("Performance.getMetrics");
  await page.close();
  return 1000 * (metrics.find((metric) => metric.name === "TaskDuration")?.value ?? NaN);
}

/** The browser profile of the GM's first visit, whose caches are warm. */
const profileOf = ({ players }: Party): BrowserContext => at(players, 0).page.context();

function sizeOf({ server }: Party): (string | number)[] {
  const chronicle = server.documents("JournalEntry").find(({ _id }) => _id === CHRONICLE_ID);
  return [
    server.documents("Actor").length,
    asList(asData(chronicle).pages).length,
    server.documents("ChatMessage").length,
  ];
}

/** A GM's tab is measured, since it does all that a player's does and more. */
export async function measureStartup(system: string): Promise<Figures> {
  const browser = await launchBrowser();
  const worlds: Party[] = [];
  try {
    for (const games of [1, MANY]) worlds.push(await worldAfter(games, system, browser));
    const times = worlds.map((): number[] => []);
    for (let load = 0; load < LOADS; load++)
      for (const [index, world] of worlds.entries()) at(times, index).push(await loadTime(world, profileOf(world)));
    const errors = worlds.flatMap((world) => world.errors);
    if (errors.length > 0)
      throw new Error(`The pages reported errors, so the figures mean nothing: ${errors.join("\n")}`);
    printRow("\nStart-up".padEnd(25), "ms", "Actors", "pages", "messages");
    for (const [index, world] of worlds.entries())
      printRow(`  after ${index ? MANY : 1}`, rounded(median(at(times, index))), ...sizeOf(world));
    return { startupGrowth: ratio(median(at(times, 1)), median(at(times, 0))) };
  } finally {
    for (const world of worlds) await world.close();
    await browser.close();
  }
}
