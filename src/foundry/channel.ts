// The system's one socket channel. The table, the typing signal and the self-check each pass over the others' messages.
import { CHANNEL } from "./ids.ts";

/** To every other tab. */
export const broadcast = (message: object): void => void game.socket.emit(CHANNEL, message);

/** `sender` is the user id that the server adds. Returns what stops the listening. */
export function listen(listener: (message: unknown, sender: unknown) => void): () => void {
  game.socket.on(CHANNEL, listener);
  return () => void game.socket.off(CHANNEL, listener);
}
