// A portrait from the player's own device. It is made small enough to live in the game, so nobody needs to upload it.
import type { Host } from "../host.ts";
import type { Desk } from "./desk.ts";
import { chooseFile } from "../base/files.ts";
import { isOwnPicture } from "../../story/bounds.ts";

const MOST_MEGABYTES = 40;
/** Each is tried in turn, until one fits. */
const TRIES = [
  { side: 320, quality: 0.8 },
  { side: 256, quality: 0.7 },
  { side: 160, quality: 0.5 },
  { side: 96, quality: 0.3 },
];

/** A square from the middle of the picture, or from the upper part of a tall one, where the face is. */
function scaledDown(picture: ImageBitmap, { side, quality }: (typeof TRIES)[number]): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const { width, height } = picture;
  const cut = Math.min(width, height);
  const pen = canvas.getContext("2d");
  if (pen) pen.imageSmoothingQuality = "high";
  pen?.drawImage(picture, (width - cut) / 2, (height - cut) / 4, cut, cut, 0, 0, side, side);
  return canvas.toDataURL("image/jpeg", quality);
}

export async function choosePortrait({ notices, language: { t } }: Host, desk: Desk, seat: number): Promise<void> {
  const file = await chooseFile(desk.page, "image/jpeg,image/png,image/webp,image/avif,image/gif");
  if (!file) return;
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    notices.warn(t("File.tooBig", { n: MOST_MEGABYTES }));
    return;
  }
  const picture = await createImageBitmap(file).catch(() => null);
  const portrait = picture && TRIES.map((size) => scaledDown(picture, size)).find(isOwnPicture);
  picture?.close();
  if (portrait) await desk.submit({ type: "describe", seat, character: { portrait } });
  else notices.warn(t("Character.NotAPicture"));
}
