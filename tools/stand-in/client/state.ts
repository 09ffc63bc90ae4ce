import type { Boot } from "../common/protocol.ts";

// The server wrote this JSON from a Boot.
export const boot = JSON.parse(document.querySelector("#boot")?.textContent ?? "{}") as Boot;

const STAGES = ["loading", "init", "i18nInit", "setup", "ready"] as const;
export type Stage = (typeof STAGES)[number];

export const session: { stage: Stage; userId: string; paused: boolean; active: Set<string> } = {
  stage: "loading",
  userId: "",
  paused: false,
  active: new Set(),
};

export const reached = (stage: Stage): boolean => STAGES.indexOf(session.stage) >= STAGES.indexOf(stage);

export function notBefore(stage: Stage, what: string): void {
  if (!reached(stage)) throw new Error(`${what} is not available before the "${stage}" hook.`);
}
