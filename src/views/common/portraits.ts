import { NO_PORTRAIT, SYSTEM_PATH } from "./labels.ts";

/** Hosts such as The Forge serve a system's files from an address of their own, with folders added on the way. */
const BUNDLED = new RegExp(`(?:^|/)${SYSTEM_PATH}/(?:[\\w.-]+/)*?portraits/([\\w/-]+\\.svg)(?:\\?.*)?$`);
const FOUNDRY_PORTRAIT = /(?:^|\/)icons\/svg\/mystery-man\.svg$/;

/** The system's own path for one of its portraits, whatever the address. Null for any other picture. */
export function bundledPortrait(address: string): string | null {
  const file = BUNDLED.exec(address)?.[1];
  return file ? `${SYSTEM_PATH}/assets/portraits/${file}` : null;
}

/** A picture as the table keeps it: blank for a placeholder. */
export function portraitAt(address: string | null): string {
  const portrait = bundledPortrait(address ?? "") ?? address ?? "";
  return portrait === NO_PORTRAIT || FOUNDRY_PORTRAIT.test(portrait) ? "" : portrait;
}
