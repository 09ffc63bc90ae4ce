import { SYSTEM_PATH } from "../../../views/common/labels.ts";
import { SYSTEM_ID } from "../../ids.ts";

const last: Partial<Record<string, string | null>> = {};

/** Plays a sound on this screen when `occasion` becomes a new one. What was already so when the page loaded is silent. */
export function cue(sound: "x-card" | "turn", occasion: string | null): void {
  const fresh = occasion !== null && last[sound] !== undefined && occasion !== last[sound];
  last[sound] = occasion;
  // Until the first gesture Foundry would queue it, and then play everything at once.
  if (!fresh || game.audio.locked || !game.settings.get(SYSTEM_ID, "sounds")) return;
  void foundry.audio.AudioHelper.play(
    { src: `${SYSTEM_PATH}/sounds/${sound}.wav`, volume: 0.8, channel: "interface" },
    false,
  );
}
