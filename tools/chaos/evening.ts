import { seated } from "../../src/engine/state.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Save, seatOf } from "../../src/table/save/save.ts";
import { Faults } from "./faults.ts";
import { type Harm, Observer } from "./observer.ts";
import { dueFrom, dueFromCroupier, lively } from "../common/player.ts";
import { afterStop, sitDown, whim } from "./player.ts";
import type { Random } from "../common/random.ts";
import type { Tab } from "./tab.ts";
import { type SessionClass, World } from "./world.ts";

const SEATS = 7;
const MINUTE = 60_000;
/** Longer than any one accident, and than several in a row. */
const STUCK_MS = 5 * MINUTE;
const LONGEST_MS = 240 * MINUTE;
/** How long people wait for someone before acting in their place. */
const PATIENCE_MS = 6000;

export interface Report {
  faults: Record<string, number>;
  harms: Harm[];
  clicks: number;
  /** Of those clicks, by the authority. */
  refused: number;
  rounds: number;
  claims: number;
}

/** Seven people play from the empty table to the closing questions, each from what their own screen shows. */
class Evening {
  readonly #random: Random;
  readonly #observer: Observer;
  readonly #faults: Faults;
  readonly #players: string[];
  /** The round at which the Croupier calls the last one, unless the game has ended by itself. */
  readonly #lastRound: number;
  /** Some groups start again early on. */
  readonly #games: number;
  readonly #latecomer: string | undefined;
  #over = false;
  #rev = 0;
  #movedAt = 0;
  #rounds = 0;

  constructor(private readonly world: World) {
    const random = (this.#random = world.random.fork());
    this.#observer = new Observer(world);
    this.#faults = new Faults(world, world.weather, (user) => this.#open(user));
    this.#lastRound = random.between(3, 8);
    this.#games = random.chance(0.1) ? 2 : 1;
    const gms = random.between(0, 2);
    world.server.playersWrite = gms === 0 || random.chance(0.85);
    // The first GM plays, and a second only watches.
    this.#players = Array.from({ length: SEATS }, (_, n) => world.addUser(`Player ${n + 1}`, n === 0 && gms > 0));
    this.#latecomer = random.chance(0.5) ? this.#players.at(-1) : undefined;
    if (gms === 2) world.addUser("Second GM", true);
    for (const { id } of world.server.accounts) this.#open(id);
    world.onMirror = ({ session }) => session.save?.finished.forEach(({ number }) => session.forget(number));
  }

  async play(): Promise<Report> {
    const { clock, server } = this.world;
    await clock.run(LONGEST_MS, () => this.#over || clock.now - this.#movedAt > STUCK_MS);
    if (!this.#over) this.#observer.harm("stuck", `the evening stopped at revision ${this.#rev}`);
    this.#over = true;
    this.#faults.stop();
    await clock.run(STUCK_MS);
    this.#observer.conclude();
    const { harms, clicks, refused } = this.#observer;
    const claims = Object.keys(server.document?.terms ?? {}).length - 1;
    return { faults: this.#faults.faults, harms, clicks, refused, rounds: this.#rounds, claims };
  }

  #open(user: string): void {
    const tab = this.world.open(user);
    tab.latency = this.#random.between(10, 120);
    tab.jitter = this.#random.between(0, 60);
    const glance = (): void => {
      if (this.#over) return;
      const { save } = tab.session;
      if (tab.usable && save) this.#act(tab, save);
      this.world.clock.after(this.#random.between(100, 1200), glance);
    };
    glance();
  }

  #act(tab: Tab, save: Save): void {
    const random = this.#random;
    const { game, rev, number } = save.head;
    if (rev > this.#rev) {
      this.#rev = rev;
      this.#movedAt = this.world.clock.now;
      this.#rounds = game.round;
    }
    if (game.phase.name === "closing" && number >= this.#games) this.#over = true;
    const idle = tab.session.pending.length === 0;
    const command = random.chance(0.025) ? whim(save, tab.user, random) : idle ? this.#choose(tab, save) : null;
    if (!command || tab.session.refusalOf(command)) return;
    this.#observer.click(tab, command);
    if (random.chance(0.05)) this.#clickAgain(tab, command);
  }

  #clickAgain(tab: Tab, command: Command): void {
    const again = this.#random.pick(this.world.tabs.filter(({ user }) => user === tab.user));
    this.world.clock.after(this.#random.between(20, 250), () => {
      if (!again.usable) return;
      this.#faults.count("double click");
      this.#observer.click(again, command);
    });
  }

  #choose({ user, session }: Tab, save: Save): Command | null {
    const random = this.#random;
    const { head } = save;
    const { game } = head;
    if (session.stop) return random.chance(0.2) ? afterStop(save, random) : null;
    if (!this.#players.includes(user)) return null;
    const seat = seatOf(head, user);
    if (seat === null) {
      const due = user !== this.#latecomer || game.round > 0;
      return due && random.chance(0.3) ? sitDown(random.id()) : null;
    }
    if (game.seats[seat]?.presence === "away") {
      return random.chance(0.1) ? { type: "presence", seat, presence: "here" } : null;
    }
    const own = dueFrom(game, seat, lively(random));
    if (own && !session.refusalOf(own)) return own;
    const waited = this.world.clock.now - this.#movedAt > PATIENCE_MS;
    if (seat !== head.croupier) return waited && random.chance(0.05) ? { type: "croupier" } : null;
    return this.#lead(save, random.chance(0.1) || waited);
  }

  #lead({ head }: Save, impatient: boolean): Command | null {
    const random = this.#random;
    const { game } = head;
    if (game.phase.name === "lobby") {
      if (seated(game).length < SEATS - (this.#latecomer ? 1 : 0)) return null;
      const options = { decks: random.pick([1, 2, 3] as const), slowBank: random.chance(0.3) };
      return random.chance(0.5) ? { type: "options", options } : { type: "advance" };
    }
    const over = "ending" in game.phase;
    if (head.number < this.#games && (game.round >= 2 || over)) return { type: "restart" };
    if (game.round >= this.#lastRound && !game.lastRound && !over) return { type: "lastRound", on: true };
    if (random.chance(0.015)) return { type: "undo" };
    if (!impatient) return dueFromCroupier(game);
    const other = random.between(0, game.seats.length - 1);
    const due = dueFrom(game, other, lively(random));
    if (due && random.chance(0.05)) return { type: "presence", seat: other, presence: "away" };
    return due ?? dueFromCroupier(game);
  }
}

export const playEvening = (seed: number, session?: SessionClass): Promise<Report> =>
  new Evening(new World(seed, session)).play();
