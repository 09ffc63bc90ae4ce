import type { Entries } from "./format.ts";
import { KEYS, RECEIPT_PAGES } from "./keys.ts";
import { type Head, REMEMBERED } from "./save.ts";

/** A command on its way: its id, and the revision that it was first sent at. */
interface Request {
  id: string;
  since: number;
}

/** Enough of a random id to tell it from a thousand others. */
const RECEIPT_LENGTH = 8;

const receiptOf = (id: string): string => id.slice(-RECEIPT_LENGTH);

/** The head's ids, as they are filed before it forgets them. */
export const receiptsOf = (head: Head): string => head.ids.map(receiptOf).join(" ");

/** Too old to be played, or from a table that is no longer this one. */
export const isStale = (head: Head, { since }: Request): boolean => since > head.rev || head.rev - since >= REMEMBERED;

/** A tab that comes back long after its click must not be told that a move which counted was refused. */
export function isApplied({ save, entries }: { save: { head: Head }; entries: Entries }, request: Request): boolean {
  if (save.head.ids.includes(request.id)) return true;
  if (!isStale(save.head, request)) return false;
  const pages = Array.from({ length: RECEIPT_PAGES }, (_, page) => entries[KEYS.receipts(page)]);
  return pages.some((page) => typeof page === "string" && page.split(/[" ]/).includes(receiptOf(request.id)));
}
