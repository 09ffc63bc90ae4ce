import { asData, asText } from "../../common/data.ts";
import { PERMISSIONS, ROLES } from "../../common/permissions.ts";
import type { DocumentName } from "../../common/protocol.ts";
import { session } from "../state.ts";
import { strict, unmodelled } from "../strict.ts";
import { Document } from "./document.ts";
import { collectionOf, worldCollection } from "./registry.ts";

export class User extends Document {
  static override documentName: DocumentName = "User";
  declare readonly role: number;

  get active(): boolean {
    return session.active.has(this.id);
  }

  /** True for assistants too (API, User). */
  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  get isActiveGM(): boolean {
    return activeGM() === this;
  }

  /** Stored as an id, and read as a document, or null once that is deleted (types, ForeignDocumentField). */
  get character(): Document | null {
    return collectionOf("Actor").get(asText(this._source.character)) ?? null;
  }

  /** A Color, not a string (API, Color). */
  get color(): { css: string } {
    const css = asText(this._source.color);
    return strict("Color", { css, toString: () => css, toJSON: () => css });
  }

  /** The hotbar holds the ids of world macros, in slots 1 to 50: one from a compendium must be imported first. */
  async assignHotbarMacro(macro: Document, slot?: number): Promise<Document | undefined> {
    if (macro.documentName !== "Macro" || macro.pack) throw new Error("The hotbar takes only a macro of the world.");
    const slots = Array.from({ length: 50 }, (_, index) => index + 1);
    const chosen = slots.find((one) => (slot === undefined ? !asData(this._source.hotbar)[one] : one === slot));
    if (!chosen) throw new Error("There is no such slot in the hotbar, or none is free.");
    return this.update({ hotbar: { [chosen]: macro.id } });
  }

  can(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? unmodelled(`The permission ${permission}`));
  }
}

export const users = worldCollection<User>("User");

/** A user and not a tab: highest role first, then by id (API, Users#activeGM). */
function activeGM(): User | null {
  const connected = users.filter((user) => user.active && user.isGM);
  return connected.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
}
Object.defineProperty(users, "activeGM", { get: activeGM });

export function currentUser(): User {
  const user = users.get(session.userId);
  if (!user) throw new Error("This user no longer exists.");
  return user;
}
