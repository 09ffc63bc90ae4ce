// Foundry has one user per browser. Here each tab has its own, so that one person can try several seats.
const USER = "stand-in.user";

/** Client settings are kept per user, since several users share this browser. */
export const clientKey = (userId: string, setting: string): string => `${userId}.${setting}`;

export function takeSeat(userId: string, language: string | null | undefined): void {
  sessionStorage.setItem(USER, userId);
  if (language) localStorage.setItem(clientKey(userId, "core.language"), JSON.stringify(language));
}

/** The user of a seat link, else this tab's, else the last who joined in this browser. */
export function identify(): string | null {
  const query = new URLSearchParams(location.search);
  const userId = query.get("seat") ?? sessionStorage.getItem(USER) ?? localStorage.getItem(USER);
  if (userId) takeSeat(userId, query.get("language"));
  history.replaceState(null, "", location.pathname);
  return userId;
}

export const rememberUser = (userId: string): void => localStorage.setItem(USER, userId);
