// The playlist of the evening's playset. What the table started, it stops, and nothing else.
import * as v from "valibot";
import type { Session } from "../../table/sync/session.ts";
import { oneAtATime } from "../../window/base/tasks.ts";
import { claimant } from "../data/table-document.ts";
import { SYSTEM_ID } from "../ids.ts";

/** `asked` is the name that the playset last gave, and `started` the id of the playlist that the table then started. */
const music = v.fallback(v.pipe(v.string(), v.parseJson(), v.object({ asked: v.string(), started: v.string() })), {
  asked: "",
  started: "",
});
type Music = v.InferOutput<typeof music>;

// In the world, since the tab that started a playlist may have been reloaded, or be another GM's.
const recall = (): Music => v.parse(music, game.settings.get(SYSTEM_ID, "music"));
const remember = (now: Music): Promise<unknown> => game.settings.set(SYSTEM_ID, "music", JSON.stringify(now));

/** Returns what to call when the table has changed. Playing is a write that everyone hears, so it waits for a GM. */
export function followMusic(session: Pick<Session, "save" | "link" | "isAuthority">): () => void {
  let stoppedByHand = "";
  const follow = oneAtATime(async () => {
    const mine = game.user.isGM && (session.isAuthority || !claimant()?.isGM || !claimant()?.active);
    if (!mine || !session.save || session.link !== "ready") return;
    const { asked, started } = recall();
    const wanted = session.save.story.playset?.playlist ?? "";
    const released = started !== "" && started === stoppedByHand;
    stoppedByHand = "";
    if (wanted === asked) return released && remember({ asked, started: "" });
    const [old, next] = [released ? undefined : game.playlists.get(started), game.playlists.getName(wanted)];
    if (old?.playing && old !== next) await old.stopAll();
    // One that is playing already is the host's. This is written first, so that no other tab takes ours for that.
    const ours = next && (!next.playing || next === old) ? next : undefined;
    await remember({ asked: wanted, started: ours?.id ?? "" });
    if (ours && !ours.playing) await ours.playAll();
    return undefined;
  });
  // If it plays again after that, someone else has started it.
  Hooks.on("updatePlaylist", (playlist, changes) => {
    if (changes.playing !== false || playlist.id !== recall().started) return;
    stoppedByHand = playlist.id;
    follow();
  });
  return follow;
}
