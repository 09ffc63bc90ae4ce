import * as v from "valibot";
import { face, whole } from "../engine/schema.ts";
import { hasEntered } from "../engine/state.ts";
import { type Evening, person } from "./evening.ts";

/** Enough of a character that played to bring it back, without its game. */
export const pastCharacter = v.object({ seat: whole, face, person });
export type PastCharacter = v.InferOutput<typeof pastCharacter>;

export const charactersOf = ({ game, people }: Evening): PastCharacter[] =>
  game.seats.flatMap((one, seat) => {
    const person = people[seat];
    return person && one.character && hasEntered(one) ? { seat, face: one.character, person } : [];
  });
