import { showInFront } from "./front.ts";

export const canBrowse = (): boolean => game.user.can("FILES_BROWSE");

export async function browsePictures(
  from: foundry.applications.api.ApplicationV2.Any,
  chosen: (path: string) => void,
): Promise<void> {
  await showInFront(new foundry.applications.apps.FilePicker.implementation({ type: "image", callback: chosen }), from);
}
