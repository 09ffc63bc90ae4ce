import type { Screen } from "./screen.ts";
import { needsPick, partOf } from "../../engine/talk.ts";

/** Whether the seat that this screen plays could pick a theme, or pick again. */
export function canPick({ game, seat }: Screen): boolean {
  const part = seat === null ? undefined : partOf(game, seat);
  return (part?.kind === "theme" || part?.kind === "free") && part.status !== "told";
}

/** Whether it has a theme to pick now: none yet, or its player asked to change the one that it has. */
export function isChoosing(screen: Screen): boolean {
  const part = screen.seat === null ? undefined : partOf(screen.game, screen.seat);
  return (
    part !== undefined && canPick(screen) && ((needsPick(part) && part.status === "waiting") || screen.local.changing)
  );
}
