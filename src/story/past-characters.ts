import * as v from "valibot";
import { face, whole } from "../engine/schema.ts";
import { hasEntered } from "../engine/state.ts";
import { type Evening, person } from "./evening.ts";
import { rankOf } from "../engine/cards.ts";

/** Enough of a character that played to bring it back, without its game. */
export const pastCharacter = v.object({ seat: whole, face, person });
export type PastCharacter = v.InferOutput<typeof pastCharacter>;

export const charactersOf = ({ game, people, playset }: Evening): PastCharacter[] =>
  game.seats.flatMap((one, seat) => {
    const person = people[seat];
    if (!person || !one.character || !hasEntered(one)) return [];
    const problem = person.problem ?? playset?.problems[rankOf(one.character)] ?? "";
    return { seat, face: one.character, person: { ...person, problem } };
  });
