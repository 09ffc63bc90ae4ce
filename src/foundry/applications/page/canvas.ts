// Doing without Foundry's canvas, which this game never uses. That is Foundry's own setting, shared by every world at
// one address, and Dice So Nice needs the canvas too. So it is changed only on request.
import { SYSTEM_ID } from "../../ids.ts";

/** The canvas comes back only if it was the system that turned it off. Foundry takes the change at the next load. */
export async function doWithoutCanvas(wanted: boolean): Promise<void> {
  if (wanted ? game.settings.get("core", "noCanvas") : !game.settings.get(SYSTEM_ID, "turnedCanvasOff")) return;
  await Promise.all([
    game.settings.set("core", "noCanvas", wanted),
    game.settings.set(SYSTEM_ID, "turnedCanvasOff", wanted),
  ]);
}
