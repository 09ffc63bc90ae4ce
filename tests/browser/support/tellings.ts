import type { Party } from "../../../tools/party/party.ts";
import type { Player } from "../../../tools/party/player.ts";
import { storyOf } from "../../../src/views/common/screen.ts";

/** The id of the telling that has this note, in the game being played. */
export function noted(party: Party, note: string): string {
  const found = storyOf(party.table.save, false).strikable.find((telling) => telling.note === note);
  if (!found) throw new Error(`No telling has the note "${note}".`);
  return found.id;
}

/** From the X-card's screen. */
export async function strike(party: Party, player: Player, note: string) {
  await player.press(`strike-${noted(party, note)}`);
  await player.click("confirm");
}
