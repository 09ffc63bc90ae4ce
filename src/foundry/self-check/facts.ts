import { claimant } from "../data/table-document.ts";
import { storedLanguage } from "../data/stored-language.ts";
import { SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { type Problem } from "../setup/problems.ts";
import { Session } from "../../table/sync/session.ts";

const lines = (facts: Record<string, string | number | boolean>): string[] =>
  Object.entries(facts).map(([name, value]) => `${name}: ${value}`);

export const browserFacts = ({ link }: Session): string[] =>
  lines({
    browser: navigator.userAgent,
    screen: `${innerWidth}x${innerHeight}`,
    role: game.user.role,
    language: say().lang,
    link,
  });

/** With no names, and nothing of the story. */
export function worldFacts({ save, fault }: Session, problems: Problem[]): string[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const kinds = problems.map(({ kind }) => kind);
  return lines({
    [SYSTEM_ID]: game.system.version,
    foundry: game.version,
    modules: modules.join(", ") || "none",
    users: game.users.filter(({ active }) => active).length,
    playWithoutGM: game.settings.get(SYSTEM_ID, "playWithoutGM"),
    storedLanguage: storedLanguage(),
    table: fault ? JSON.stringify(fault) : `game ${save?.head.number ?? 0}, ${save?.head.game.phase.name ?? "missing"}`,
    authorityRole: claimant()?.role ?? "none",
    problems: kinds.join(", ") || "none",
  });
}
