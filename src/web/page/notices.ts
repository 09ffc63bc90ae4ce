import type { Notices } from "../../window/host.ts";

/** Long enough to read a long sentence twice. */
const SHOWN_MS = 10_000;

/** Each shows in `list` for a while, or until it is clicked. */
export function noticesIn(list: HTMLElement): Notices {
  const show = (text: string, kind: keyof Notices): void => {
    for (const older of list.querySelectorAll("p")) if (older.textContent === text) older.remove();
    const notice = Object.assign(document.createElement("p"), { textContent: text });
    notice.dataset.kind = kind;
    notice.addEventListener("click", () => notice.remove());
    setTimeout(() => notice.remove(), SHOWN_MS);
    list.append(notice);
  };
  return { inform: (text) => show(text, "inform"), warn: (text) => show(text, "warn") };
}
