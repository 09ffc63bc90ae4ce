// The pause banner and the list of who is connected.
import { watchers } from "../documents/database.ts";
import { currentUser, users } from "../documents/user.ts";
import { h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { connection } from "../socket.ts";
import { session } from "../state.ts";
import { onlyOptions } from "../strict.ts";

const banner = h("figure", { id: "pause" }, h("figcaption", {}, "Game Paused"));
const players = h("ul", { id: "players" });

/** Only a GM's broadcast reaches the others (types, client/game). */
export function togglePause(paused = !session.paused, options: { broadcast?: boolean; userId?: string } = {}): boolean {
  if (typeof options !== "object")
    throw new Error("game.togglePause(pause, true) is deprecated: pass {broadcast: true}.");
  onlyOptions("togglePause", options, ["broadcast", "userId"]);
  if (options.broadcast && currentUser().isGM) connection.emit("pause", paused);
  session.paused = paused;
  banner.classList.toggle("paused", paused);
  Hooks.callAll("pauseGame", paused, options);
  return paused;
}

function drawPlayers(): void {
  const rows = users
    .filter(({ active }) => active)
    .map(({ name, color, isSelf }) =>
      h("li", { style: `--player-color: ${color.css}` }, isSelf ? h("b", {}, name) : name),
    );
  players.replaceChildren(...rows);
}

export function setActive(userId: string, active: boolean): void {
  const user = users.get(userId);
  if (active) session.active.add(userId);
  else session.active.delete(userId);
  drawPlayers();
  if (user) Hooks.callAll("userConnected", user, active);
}

export function showStatus(): void {
  banner.classList.toggle("paused", session.paused);
  drawPlayers();
  document.querySelector("#interface")?.append(banner, players);
  watchers.add(({ documentName }) => {
    if (documentName !== "User") return;
    if (users.has(session.userId)) drawPlayers();
    else location.assign("join");
  });
}
