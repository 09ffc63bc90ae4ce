import * as v from "valibot";
import { promptsInPlay } from "../../engine/legal.ts";
import { COMMAND_TYPES, type Command, command, fieldsOf } from "../../table/commands/commands.ts";
import type { Screen } from "../common/screen.ts";

const asked = v.looseObject({ type: v.picklist(COMMAND_TYPES) });

/** A macro's move as a command. What it leaves out is what the button on this screen would have carried. */
export function commandOf(screen: Screen, move: unknown): Command | "malformed" | "notSeated" {
  if (!v.is(asked, move)) return "malformed";
  const { story, game, seat } = screen;
  const inPlay = promptsInPlay(game);
  const usual: Record<string, unknown> = {
    seat,
    gameId: story.gameId,
    telling: story.onStage?.id,
    face: null,
    prompt:
      move.type === "swap"
        ? game.phase.name === "betting"
          ? "scene"
          : "part"
        : inPlay.length === 1
          ? inPlay[0]
          : undefined,
  };
  const whole = { ...Object.fromEntries(fieldsOf(move.type).map((field) => [field, usual[field]])), ...move };
  if (v.is(command, whole)) return whole;
  return Reflect.get(whole, "seat") === null ? "notSeated" : "malformed";
}
