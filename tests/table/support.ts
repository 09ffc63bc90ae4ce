import { expect } from "vitest";
import type { Game, Options } from "../../src/engine/state.ts";
import { type Command, momentOf } from "../../src/table/commands/commands.ts";
import type { Refusal } from "../../src/table/commands/refusals.ts";
import type { TableUpdate } from "../../src/table/sync/terms.ts";
import { dueFrom, dueFromCroupier, lively } from "../../tools/common/player.ts";
import { sitDown } from "../../tools/chaos/player.ts";
import { Random } from "../../tools/common/random.ts";
import { clone } from "../../tools/chaos/server.ts";
import type { Tab } from "../../tools/chaos/tab.ts";
import { World } from "../../tools/chaos/world.ts";

export const SILENT = { pageKnows: 60_000, serverKnows: 60_000, back: 90_000, late: true };

/** A GM who only watches and starts as the authority, and players whose seat is their place in `players`. */
export class Group {
  readonly world: World;
  readonly gm: Tab;
  readonly players: Tab[] = [];
  readonly writes: TableUpdate[] = [];
  /** Loaded so that no loan ends a test's game. */
  dice = [4];
  readonly #random = new Random(1);
  #sent = 0;

  constructor(seed = 1) {
    this.world = new World(seed);
    this.world.rollDice = (count) => Array.from({ length: count }, () => this.dice.shift() ?? 4);
    this.world.server.watchers.push((update) => this.writes.push(clone(update)));
    this.gm = this.world.open(this.world.addUser("GM", true));
  }

  /** The server's, so that no screen can vouch for itself. */
  get head() {
    return JSON.parse(this.world.stored!.head!) as NonNullable<Tab["session"]["save"]>["head"];
  }

  get game(): Game {
    return this.head.game;
  }

  /** What a note names, in the present game. */
  about(telling: string) {
    return { gameId: this.head.gameId, telling };
  }

  get croupier() {
    return this.players[this.head.croupier!];
  }

  get turn() {
    return (this.game.phase as { turn: number }).turn;
  }

  wait(milliseconds = 1000) {
    return this.world.clock.run(milliseconds);
  }

  async visitor(name = "Visitor") {
    const tab = this.world.open(this.world.addUser(name));
    await this.wait();
    return tab;
  }

  async seat() {
    const tab = await this.visitor(`Player ${this.players.length}`);
    await this.must(tab, sitDown(`Character ${this.players.length}`));
    this.players.push(tab);
    return tab;
  }

  /** Clicks, and gives what the user is told. */
  async click(tab: Tab, command: Command): Promise<Refusal | null> {
    const told = tab.outcomes.length;
    const refusal = tab.session.submit(command);
    if (refusal) return refusal;
    expect(await this.world.clock.run(30_000, () => tab.outcomes.length > told), `${command.type} settles`).toBe(true);
    await this.wait(600);
    return tab.outcomes[told].refusal;
  }

  async must(tab: Tab, command: Command) {
    expect(await this.click(tab, command), JSON.stringify(command)).toBeNull();
  }

  /** What a tab would send for this command now. */
  envelope(command: Command) {
    const save = this.players[0].session.save!;
    const ask = this.world.server.document!.claim;
    return { ask, id: `raw${++this.#sent}`, since: save.head.rev, moment: momentOf(save, command), command };
  }

  /** Sends a message that no button has checked, and gives the authority's answer to it. */
  async raw(tab: Tab, message: unknown) {
    const { server } = this.world;
    const relay = server.relay;
    let answer: Refusal | null | "ignored" = "ignored";
    server.relay = (text, from) => {
      const sent = JSON.parse(text);
      if (from !== tab.page && sent?.answer) answer = sent.refusal;
      relay.call(server, text, from);
    };
    tab.page.emit(message);
    await this.wait();
    server.relay = relay;
    return answer as Refusal | null | "ignored";
  }

  /** Makes the next move that the game waits for, from the seat's own tab or, with `by`, always from that one. */
  async step(by?: Tab) {
    const { game } = this;
    for (const [seat, own] of this.players.entries()) {
      const command = game.seats[seat] && dueFrom(game, seat, lively(this.#random));
      const tab = by ?? own;
      if (command && !tab.session.refusalOf(command)) return this.must(tab, command);
    }
    return this.must(by ?? this.croupier, dueFromCroupier(game)!);
  }

  async playUntil(goal: string | ((game: Game) => boolean), by?: Tab) {
    const reached = typeof goal === "string" ? (game: Game) => game.phase.name === goal : goal;
    for (let steps = 0; !reached(this.game); steps++) {
      expect(steps, "the game gets there").toBeLessThan(1000);
      await this.step(by);
    }
  }

  /** Every open tab shows what the server holds, and waits for nothing. */
  expectAgreement() {
    for (const { page, session } of this.world.tabs.filter((tab) => tab.page.state === "connected")) {
      expect([session.link, session.pending, page.timers]).toEqual(["ready", [], 0]);
      expect(session.save?.head).toEqual(this.head);
    }
    expect(this.world.errors).toEqual([]);
  }
}

export async function groupAt(phase: string, { seats = 3, seed = 1, options = {} as Partial<Options> } = {}) {
  const group = new Group(seed);
  for (let seat = 0; seat < seats; seat++) await group.seat();
  if (Object.keys(options).length > 0) await group.must(group.croupier, { type: "options", options });
  await group.playUntil(phase);
  return group;
}
