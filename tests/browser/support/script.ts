// A scripted game: who clicks what, with the cards decided beforehand.
import { readFile } from "node:fs/promises";
import { FACES, type Face } from "../../../src/engine/cards.ts";
import { total } from "../../../src/engine/hand.ts";
import { CHRONICLE_ID } from "../../../src/foundry/ids.ts";
import { GM, type Party, playerNames } from "../../../tools/party/party.ts";
import { clickFirst, inStep } from "../../../tools/party/play.ts";
import type { Language, Player } from "../../../tools/party/player.ts";
import { WORLD_DOCUMENTS } from "../../../tools/stand-in/common/protocol.ts";
import { type Play, toBetting } from "./rehearsals.ts";
import { word } from "./words.ts";

/** A player, with the words of their own language. */
export type Reader = Player & { lang: Language; t(key: string, values?: Record<string, string | number>): string };

export async function reader(player: Player): Promise<Reader> {
  const lang = (await player.table.getAttribute("lang")) as Language;
  return Object.assign(player, { lang, t: word.bind(null, lang) });
}

export const gather = async (party: Party, count: number) => Promise.all((await party.gather(count)).map(reader));

/** The GM and `count` players, seated in that order, in a game rehearsed this far. */
export function gatherSeated(party: Party, count: number, play: Play = toBetting) {
  party.rehearse([GM, ...playerNames(count)], play);
  return gather(party, count);
}

const WATCH_WORDS = `{
  const OURS = ".rnvp, #notifications";
  const report = (found) => found && console.error("On screen: " + found[0]);
  const check = (node, text = node.outerHTML ?? node.textContent) => {
    report(/RNVP\\.[\\w.]+/.exec(text));
    const ours = (node.closest ? node : node.parentElement)?.closest(OURS);
    if (ours) report(/\\{\\w+\\}|\\bundefined\\b|\\bNaN\\b|\\[object /.exec(text));
    else node.querySelectorAll?.(OURS).forEach((part) => check(part));
  };
  document.querySelectorAll(".rnvp-window, #sidebar").forEach((node) => check(node));
  new MutationObserver((changes) => changes.forEach(({ type, target, attributeName, addedNodes }) => {
    if (type === "attributes") check(target, target.getAttribute(attributeName) ?? "");
    else (type === "childList" ? addedNodes : [target]).forEach((node) => check(node));
  })).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
}`;

/** Until the page reloads, a raw key or an unfilled placeholder on it is one of the player's errors. */
export const watchWords = (players: Player[]) => Promise.all(players.map(({ page }) => page.evaluate(WATCH_WORDS)));

export { hides, shows, textOf } from "./texts.ts";
export const chatOf = (player: Player) => player.page.locator("#chat .message-content");

export async function download(player: Player, id: string) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(id)]);
  return readFile(await file.path(), "utf8");
}

/** From the chronicle's panel, with the limits and the players' names, which have to be asked for each time. */
export async function downloadWhole(player: Player, format: "html" | "md") {
  await player.press("download-limits", "download-players");
  return download(player, `download-${format}`);
}

export async function exportsOf(player: Player) {
  await player.press("open-chronicle");
  const files = { html: await downloadWhole(player, "html"), md: await downloadWhole(player, "md") };
  await player.press("close-panel");
  return files;
}

/** The text of what matches in some HTML, as a browser reads it. */
export const textsIn = ({ page }: Player, html: string, selector = "body") =>
  page.evaluate(
    ([source, wanted]) =>
      [...new DOMParser().parseFromString(source!, "text/html").querySelectorAll(wanted!)].map(
        (found) => found.textContent,
      ),
    [html, selector],
  );

export function journalOf(party: Party): string {
  const entry = party.server.documents("JournalEntry").find(({ _id }) => _id === CHRONICLE_ID);
  const pages = (entry?.pages ?? []) as { sort: number; text: { content: string } }[];
  return pages
    .sort((a, b) => a.sort - b.sort)
    .map(({ text }) => text.content)
    .join("\n");
}

export const worldOf = (party: Party) => WORLD_DOCUMENTS.map((name) => party.server.documents(name));

const faces = (cards: string) => cards.split(" ").filter(Boolean) as Face[];

export interface Deal {
  /** By seat, such as "2S 3S 4S": every card after the second is asked for. An empty one sits the round out. */
  hands: string[];
  bank: string;
  /** By seat. The blind, where none is given. */
  bets?: Record<number, number>;
  doubles?: number[];
}

export class Script {
  /** `seats` are in the order that they sat down, and `gm` is the authority. */
  constructor(
    readonly party: Party,
    readonly seats: Reader[],
    readonly gm: Player = party.players[0]!,
  ) {}

  get game() {
    return this.party.table.save.head.game;
  }

  get croupier() {
    return this.seats[this.party.table.save.head.croupier!]!;
  }

  /** One click, seen by all. */
  async click(player: Player, ...ids: string[]) {
    for (const id of ids) {
      await player.click(id);
      await inStep(this.seats);
    }
  }

  async write(player: Player, id: string, text: string) {
    await player.write(id, text);
    await inStep(this.seats);
  }

  async note(player: Player, text: string) {
    await this.write(player, "note", text);
    await player.at("note").blur();
  }

  async addLimit(player: Player, kind: string, text: string) {
    await player.at("limit").fill(text);
    await this.click(player, `add-${kind}`);
  }

  async borrow(player: Player, ...dice: number[]) {
    await this.party.rig(this.gm, [], dice);
    await this.click(player, "borrow");
    // Whoever is telling a debt scene has no button for another loan, though the rules allow one.
    for (let loan = 1; loan < dice.length; loan++)
      await player.change(() => player.page.evaluate(`game.system.api.act({ type: "borrow" })`));
    await inStep(this.seats);
  }

  /** From the bets to the Bank's turn. */
  async deal({ hands, bank, bets = {}, doubles = [] }: Deal) {
    const cards = hands.map(faces);
    const [up, ...drawn] = faces(bank);
    const order = [...cards.flatMap((hand) => hand.slice(0, 2)), up!, ...cards.flatMap((hand) => hand.slice(2))];
    await this.party.rig(this.gm, [...order, ...drawn]);
    const playing = [...this.seats.entries()].filter(([seat]) => hands[seat]);
    const { blind } = this.game;
    for (const [seat, player] of playing) {
      for (let stake = blind + 1; stake <= (bets[seat] ?? 0); stake++) {
        await player.press("more");
        await player.at("stepper").getByText(String(stake), { exact: true }).waitFor();
      }
      await this.click(player, "bet");
    }
    await this.click(this.croupier, "deal");
    for (const [seat, player] of playing) {
      const hand = cards[seat]!;
      if (doubles.includes(seat)) await this.click(player, "double");
      else {
        await this.click(player, ...hand.slice(2).map(() => "hit"));
        if (total(hand.map((face) => FACES.indexOf(face))) < 21) await this.click(player, "stand");
      }
    }
  }

  /** Whoever has the floor speaks, until nobody has. */
  async speakAll() {
    while (await clickFirst(this.seats, ["spoken"]));
  }

  /** Those who have yet to pick let chance do it, and the Croupier closes the round. */
  async close() {
    const { phase } = this.game;
    for (const { seat, kind, face, status } of "talk" in phase ? phase.talk.parts : []) {
      if (kind === "theme" && !face && status === "waiting") await this.click(this.seats[seat]!, "chance");
    }
    await this.click(this.croupier, "close");
  }
}
