import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";

const RATE = 16_000;

/** A struck note. Times are in seconds; `decay` is the time it takes to lose two thirds of its level. */
interface Note {
  readonly hertz: number;
  readonly start: number;
  readonly attack: number;
  readonly decay: number;
  readonly level: number;
}

const SOUNDS: Record<string, { readonly seconds: number; readonly notes: readonly Note[] }> = {
  // One low bowl that swells and rings: a pause, not an alarm. Its overtones carry it on a laptop's speakers.
  "x-card": {
    seconds: 1.1,
    notes: [
      { hertz: 262, start: 0, attack: 0.05, decay: 0.32, level: 0.2 },
      { hertz: 524, start: 0, attack: 0.05, decay: 0.24, level: 0.08 },
      { hertz: 786, start: 0, attack: 0.05, decay: 0.14, level: 0.025 },
    ],
  },
  // Two light taps on wood, at one pitch: a rising pair would sound like a reward.
  turn: {
    seconds: 0.42,
    notes: [
      { hertz: 587, start: 0, attack: 0.005, decay: 0.045, level: 0.22 },
      { hertz: 1620, start: 0, attack: 0.003, decay: 0.012, level: 0.04 },
      { hertz: 587, start: 0.14, attack: 0.005, decay: 0.06, level: 0.17 },
      { hertz: 1620, start: 0.14, attack: 0.003, decay: 0.012, level: 0.03 },
    ],
  },
};

function amplitude({ hertz, start, attack, decay, level }: Note, time: number): number {
  const age = time - start;
  if (age < 0) return 0;
  const envelope = age < attack ? Math.sin((Math.PI / 2) * (age / attack)) ** 2 : Math.exp((attack - age) / decay);
  return level * envelope * Math.sin(2 * Math.PI * hertz * age);
}

function synthesise(seconds: number, notes: readonly Note[]): number[] {
  return Array.from({ length: Math.round(seconds * RATE) }, (_, index) => {
    const time = index / RATE;
    // A sound that stops above silence clicks.
    const fade = Math.min(1, (seconds - time) / (seconds / 4));
    return fade * notes.reduce((sum, note) => sum + amplitude(note, time), 0);
  });
}

/** Mono 16-bit PCM. */
function wav(samples: readonly number[]): Buffer {
  const file = Buffer.alloc(44 + samples.length * 2);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16); // size of the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE * 2, 28); // bytes a second
  file.writeUInt16LE(2, 32); // bytes a frame
  file.writeUInt16LE(16, 34); // bits a sample
  file.write("data", 36);
  file.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, index) => file.writeInt16LE(Math.round(sample * 0x7fff), 44 + index * 2));
  return file;
}

/** Writes `sounds/x-card.wav` and `sounds/turn.wav`. */
export async function buildSounds(out: string): Promise<void> {
  await mkdir(path.join(out, "sounds"), { recursive: true });
  for (const [name, { seconds, notes }] of Object.entries(SOUNDS)) {
    await writeFile(path.join(out, "sounds", `${name}.wav`), wav(synthesise(seconds, notes)));
  }
}
