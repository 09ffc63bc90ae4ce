import type { Migration } from "../migration.ts";
import { exclusionsToLines } from "./exclusions.ts";
import { ownTables } from "./own-tables.ts";
import { seatOwners } from "./seat-owners.ts";
import { pastGames } from "./past-games.ts";

/** From format 2 to format 3: one step for each thing that changed, in this order. */
export const TO_FORMAT_3: readonly Migration[] = [pastGames, seatOwners, exclusionsToLines, ownTables];
