// A playset as it travels: in a file, or in the flags of a journal entry.
import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { type Playset, playset } from "../../story/playset.ts";
import { localPicture, writeBrought } from "./brought-file.ts";

export const playsetFile = (one: Playset): string => writeBrought("playset", one);

/** The same, with only the pictures that `picture` lets through: by default, none from another server. */
export const withLocalPictures = (one: Playset, picture = localPicture): Playset => ({
  ...one,
  backdrop: picture(one.backdrop),
  characters: one.characters.map((character) => ({ ...character, portrait: picture(character.portrait) })),
});

/** Whatever the order of their fields. */
export const samePlayset = (a: Playset, b: Playset): boolean => isEqual(v.parse(playset, a), v.parse(playset, b));
