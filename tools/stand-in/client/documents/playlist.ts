// Types, client/documents/playlist. Playing is a write, so it takes OWNER (foundryvtt issue 8707). Nothing is heard.
import type { DocumentName } from "../../common/protocol.ts";
import type { Collection } from "../collection.ts";
import { Document } from "./document.ts";
import { worldCollection } from "./registry.ts";

export const PLAYLIST_MODES = { DISABLED: -1, SEQUENTIAL: 0, SHUFFLE: 1, SIMULTANEOUS: 2 };

export class PlaylistSound extends Document {
  static override documentName: DocumentName = "PlaylistSound";
  declare readonly playing: boolean;
}

export class Playlist extends Document {
  static override documentName: DocumentName = "Playlist";
  declare readonly mode: number;
  declare readonly playing: boolean;
  declare readonly sounds: Collection<PlaylistSound>;

  /** A soundboard does not play by itself, and neither does an empty playlist. */
  playAll(): Promise<Document | undefined> {
    const sounds = this.sounds.contents.sort((a, b) => a.name.localeCompare(b.name));
    if (this.mode === PLAYLIST_MODES.DISABLED) return this.stopAll();
    return this.#play(this.mode === PLAYLIST_MODES.SIMULTANEOUS ? sounds : sounds.slice(0, 1));
  }

  stopAll(): Promise<Document | undefined> {
    return this.#play([]);
  }

  async #play(wanted: PlaylistSound[]): Promise<Document | undefined> {
    const states = this.sounds.map((sound) => ({ _id: sound.id, playing: wanted.includes(sound) }));
    await this.updateEmbeddedDocuments("PlaylistSound", states);
    return this.update({ playing: wanted.length > 0 });
  }
}

const playlists = worldCollection<Playlist>("Playlist");
Object.defineProperty(playlists, "playing", { get: () => playlists.filter(({ playing }) => playing) });
