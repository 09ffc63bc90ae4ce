import { onlyOptions, strict, unmodelled } from "./strict.ts";

interface Play {
  src: string;
  volume?: number;
  channel?: string;
  loop?: boolean;
  autoplay?: boolean;
}

/** Every sound asked for, which tests read as `standIn.sounds`. */
export const sounds: Play[] = [];

/** Sound is locked until the user's first gesture, and the promise waits with it (types, client/audio/helper). */
const unlocked = new Promise<void>((resolve) => {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => resolve(), { once: true, capture: true });
});

let locked = true;
void unlocked.then(() => (locked = false));

export const audio = strict("game.audio", {
  get locked(): boolean {
    return locked;
  },
});

const files = new Map<string, Promise<string>>();

async function load(src: string): Promise<string> {
  const response = await fetch(src);
  if (!response.ok) throw new Error(`The sound ${src} could not be loaded.`);
  return URL.createObjectURL(await response.blob());
}

async function play(data: Play, broadcast: unknown = false): Promise<void> {
  onlyOptions("AudioHelper.play", data, ["src", "volume", "channel", "loop", "autoplay"]);
  const { src, volume = 1, channel = "interface", loop = false } = data;
  if (broadcast !== false) unmodelled("Playing a sound for other users");
  if (!["interface", "music", "environment"].includes(channel)) throw new Error(`No audio channel "${channel}".`);
  sounds.push({ src, volume, channel });
  // Foundry's own sounds are licensed, so they are recorded and not played.
  if (src.startsWith("sounds/")) return;
  const file = files.get(src) ?? load(src);
  files.set(src, file);
  const [url] = await Promise.all([file, unlocked]);
  // A machine with no sound device refuses to play, which is no fault of the system.
  await Object.assign(new Audio(url), { volume, loop })
    .play()
    .catch(() => undefined);
}

export const AudioHelper = strict("AudioHelper", { play });
