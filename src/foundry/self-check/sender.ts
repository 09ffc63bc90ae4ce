import * as v from "valibot";
import { CHANNEL } from "../ids.ts";
import { type Step, within } from "./trial.ts";

const ECHO_MS = 2000;

// The table's sessions share the channel, and pass over any message that has none of their own keys.
const probe = v.strictObject({ probe: v.pipe(v.string(), v.length(16)) });
const echo = v.strictObject({ echo: v.string(), heard: v.nullable(v.string()), user: v.string() });

/** Every tab tells a GM's self-check whom the server named as its sender, even if that was nobody. */
export function answerProbes(): void {
  game.socket.on(CHANNEL, (message: unknown, sender: unknown) => {
    const heard = typeof sender === "string" ? sender : null;
    if (v.is(probe, message) && game.users.get(heard ?? "")?.isGM !== false)
      game.socket.emit(CHANNEL, { echo: message.probe, heard, user: game.user.id });
  });
}

/** The table believes the user id that the server adds to a message, which Foundry does not document. */
export const checkSender: Step = async (trial) => {
  const id = foundry.utils.randomID();
  let listener: ((message: unknown, sender: unknown) => void) | undefined;
  const answered = new Promise<true>((resolve) => {
    listener = (message, sender): void => {
      if (v.is(probe, message)) trial.expect("ownMessage", message.probe !== id);
      if (!v.is(echo, message) || message.echo !== id) return;
      trial.expect("senderThere", message.heard === game.user.id);
      trial.expect("senderHere", sender === message.user);
      resolve(true);
    };
    game.socket.on(CHANNEL, listener);
  });
  game.socket.emit(CHANNEL, { probe: id });
  const heard = await within(ECHO_MS, answered, false);
  game.socket.off(CHANNEL, listener);
  // A second tab of this same user shows only by answering.
  if (!heard && !game.users.some((user) => user.active && user.id !== game.user.id)) trial.skip();
  else trial.expect("echo", heard);
};
