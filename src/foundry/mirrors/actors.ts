// A seated character's Actor. The save is copied to it, and what a person changes in it goes to the table as a command.
import { isEqual } from "es-toolkit";
import type { Character } from "../../story/evening.ts";
import { eveningOf } from "../../table/save/save.ts";
import type { Session } from "../../table/sync/session.ts";
import { portraitAt } from "../../views/common/portraits.ts";
import { afterAWhile, oneAtATime, start } from "../../window/base/tasks.ts";
import { flagged, flagsOf } from "../data/actor-flags.ts";
import {
  type CharacterActor,
  accountAt,
  actorAt,
  actorData,
  asMirror,
  characterOf,
  isCharacter,
  isMirrored,
  seatOfActor,
} from "../data/characters.ts";
import { say } from "../language.ts";
import { notify, showRefusal } from "../notices.ts";

/** How long every tab leaves an Actor alone after a person's edit, which is on its way to the table. */
const SETTLING_MS = 1000;
/** How long a GM leaves a write to the user whose job it is. A user whose line has dropped can look connected for minutes. */
const OVERDUE_MS = 2000;

export class ActorMirror {
  /** The last difference that each Actor was updated for. If Foundry turned it down, asking again would not help. */
  readonly #tried = new Map<string, string>();
  readonly #edited = new Set<CharacterActor>();

  constructor(private readonly session: Session) {}

  /** The authority may not own an Actor, so its player writes it, or else a GM. */
  readonly update = oneAtATime(async () => {
    if (!(await this.#copy(false)) && game.user.isGM) this.#copyOverdue();
  });

  readonly #copyOverdue = afterAWhile(OVERDUE_MS, () => this.#copy(true));

  readonly #settle = afterAWhile(SETTLING_MS, () => {
    this.#edited.clear();
    this.update();
  });

  /** For the hook `updateActor`. */
  onUpdate(actor: Actor.Implementation, changes: object, options: object, userId: string): void {
    const save = this.session.live;
    if (!save || actor.pack || !isCharacter(actor)) return;
    this.#settle();
    const seat = seatOfActor(save, actor);
    if (seat === null || isMirrored(options)) return;
    const has = (path: string): boolean => foundry.utils.getProperty(changes, path) !== undefined;
    const { name, portrait, age, look } = characterOf(actor);
    const character: Partial<Character> = {
      ...(has("name") && { name }),
      ...(has("img") && { portrait }),
      ...(has("system.age") && { age }),
      ...(has("system.look") && { look }),
    };
    const [described, mine] = [Object.keys(character).length > 0, userId === game.user.id];
    if (described) this.#edited.add(actor);
    this.#tried.delete(actor.id);
    if (described && mine) start(this.#describe(seat, character));
    if (mine && (has("system.suit") || has("system.problem"))) notify(say()("World.CardKept"));
  }

  async #describe(seat: number, character: Partial<Character>): Promise<void> {
    const refusal = await this.session.send({ type: "describe", seat, character });
    if (refusal) showRefusal(refusal);
  }

  /** False if an Actor was left to someone else. */
  async #copy(overdue: boolean): Promise<boolean> {
    let whole = true;
    for (const seat of this.session.live?.story.people.keys() ?? []) {
      const save = this.session.live;
      const [user, actor] = save ? [accountAt(save, seat), actorAt(save, seat)] : [];
      if (!save || !user || !actor || seatOfActor(save, actor) !== seat) continue;
      const describing = this.session.pending.some((one) => one.type === "describe" && one.seat === seat);
      if (describing || this.#edited.has(actor)) continue;
      const wanted = actorData(eveningOf(save), seat, user);
      const { game: played = "" } = flagsOf(actor);
      const flags = {
        game: wanted.system.suit ? save.head.gameId : played,
        placeholder: save.story.people[seat]?.name ? "" : wanted.name,
      };
      const { suit, problem, age, look } = actor.system;
      const have = [actor.name, portraitAt(actor.img), { suit, problem, age, look }, played];
      const want = [wanted.name, portraitAt(wanted.img), wanted.system, flags.game];
      const difference = JSON.stringify([have, want]);
      if (isEqual(have, want)) this.#tried.delete(actor.id);
      if (isEqual(have, want) || this.#tried.get(actor.id) === difference) continue;
      const writer = user.active ? user : game.users.activeGM;
      if (writer?.id === game.user.id || (overdue && game.user.isGM)) {
        this.#tried.set(actor.id, difference);
        await actor.update({ ...wanted, flags: flagged(actor, flags) }, asMirror());
      } else whole = false;
    }
    return whole;
  }
}
