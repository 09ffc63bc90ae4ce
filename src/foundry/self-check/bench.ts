import * as v from "valibot";
import { type CharacterActor, isCharacter } from "../data/characters.ts";
import { SYSTEM_ID, SCRATCH } from "../ids.ts";
import { say } from "../language.ts";
import { cardData } from "../mirrors/stacks.ts";
import { newTable, sharedScratch } from "./scratch.ts";
import { type Trial, needed } from "./trial.ts";
import { Session } from "../../table/sync/session.ts";

export const benchIds = v.object({
  entry: v.string(),
  deck: v.string(),
  hand: v.string(),
  pile: v.string(),
  actor: v.string(),
});
export type BenchIds = v.InferOutput<typeof benchIds>;

/** Temporary documents like the game's own, which only a GM can make. */
export interface Bench {
  entry: JournalEntry.Stored;
  deck: Cards.Stored;
  hand: Cards.Stored;
  pile: Cards.Stored;
  actor: CharacterActor;
}

export type BenchStep = (trial: Trial, bench: () => Bench, session: Session) => Promise<void> | void;

export const newId = (): string => foundry.utils.randomID();

/** Not with one of the game's ids, or the mirror of a game in progress might take it for its own. */
export const newCard = (): Card.CreateData & { _id: string } => ({ ...cardData(say(), 0), _id: newId() });

export async function makeBench(): Promise<BenchIds> {
  const ids = { entry: newId(), deck: newId(), hand: newId(), pile: newId(), actor: newId() };
  const shared = sharedScratch();
  const stacks = (["deck", "hand", "pile"] as const).map((type) => ({ ...shared, _id: ids[type], type }));
  const entry = { ...shared, _id: ids.entry, flags: { [SYSTEM_ID]: newTable() } };
  await Promise.all([
    JournalEntry.implementation.create(entry, { keepId: true }),
    Cards.implementation.createDocuments(stacks, { keepId: true }),
    Actor.implementation.create({ ...shared, _id: ids.actor, type: "character" }, { keepId: true }),
  ]);
  await benchAt(ids).deck.createEmbeddedDocuments("Card", [newCard()], { keepId: true });
  return ids;
}

/** Throws for any document but the self-check's own, so that no message can have a step write to the game's. */
export function benchAt(ids: BenchIds): Bench {
  const scratch = <T extends { name: string }>(label: string, found: T | undefined): T =>
    needed(`keepId.${label}`, found?.name === SCRATCH ? found : undefined);
  const stack = (type: "deck" | "hand" | "pile"): Cards.Stored => scratch(type, game.cards.get(ids[type]));
  const actor = game.actors.get(ids.actor);
  return {
    entry: scratch("entry", game.journal.get(ids.entry)),
    deck: stack("deck"),
    hand: stack("hand"),
    pile: stack("pile"),
    actor: scratch("actor", isCharacter(actor) ? actor : undefined),
  };
}
