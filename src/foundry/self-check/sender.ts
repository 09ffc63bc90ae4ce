import * as v from "valibot";
import { broadcast, listen } from "../channel.ts";
import { runErrands } from "./player.ts";
import { type Trial, within } from "./trial.ts";
import { Session } from "../../table/sync/session.ts";

const ECHO_MS = 3000;

const probe = v.strictObject({ probe: v.pipe(v.string(), v.length(16)) });
const echo = v.strictObject({ echo: v.string(), heard: v.nullable(v.string()), user: v.string(), tab: v.string() });

/** Every tab tells a GM's self-check whom the server named as its sender, even if that was nobody. */
export function answerProbes(session: Session): void {
  // A user may have two tabs open, and only one must do the steps.
  const tab = foundry.utils.randomID();
  listen((message, sender) => {
    const heard = typeof sender === "string" ? sender : null;
    if (v.is(probe, message) && game.users.get(heard ?? "")?.isGM !== false)
      broadcast({ echo: message.probe, heard, user: game.user.id, tab });
  });
  runErrands(session, tab);
}

/**
 * The table believes the user id that the server adds to a message, which Foundry does not document.
 * Returns the tab of the user with the lowest role among the players who answered.
 */
export async function checkSender(trial: Trial): Promise<string | undefined> {
  const id = foundry.utils.randomID();
  const others = game.users.filter((user) => user.active && user.id !== game.user.id);
  const tabs = new Map<string, string>();
  let stop = (): void => undefined;
  const answered = new Promise<void>((resolve) => {
    stop = listen((message, sender) => {
      if (v.is(probe, message)) trial.expect("ownMessage", message.probe !== id);
      if (!v.is(echo, message) || message.echo !== id) return;
      trial.expect("senderThere", message.heard === game.user.id, message.heard);
      trial.expect("senderHere", sender === message.user, typeof sender);
      tabs.set(message.user, message.tab);
      if (others.every((user) => tabs.has(user.id))) resolve();
    });
  });
  broadcast({ probe: id });
  await within(ECHO_MS, answered, undefined);
  stop();
  // A second tab of this same user shows only by answering.
  if (tabs.size === 0 && others.length === 0) trial.skip();
  else trial.expect("echo", tabs.size > 0, `${others.length} connected, none answered`);
  const players = others.filter((user) => !user.isGM && tabs.has(user.id)).sort((a, b) => a.role - b.role);
  return tabs.get(players[0]?.id ?? "");
}
