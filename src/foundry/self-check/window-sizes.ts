import type { Trial } from "./trial.ts";

const sizeOf = ({ offsetWidth, offsetHeight }: HTMLElement): string => `${offsetWidth}x${offsetHeight}`;

/** A step of the self-check: each of the system's open windows keeps its size through a redraw. */
export async function checkWindowSizes(trial: Trial): Promise<void> {
  const ours = [...foundry.applications.instances.values()].filter(
    (app) => app.options.classes.includes("rnvp-window") && !app.minimized,
  );
  if (ours.length === 0) trial.skip();
  for (const app of ours) {
    const { name } = app.constructor;
    const { width, height } = app.options.position;
    trial.expect(`${name}: options.position is ${width} by ${height}`, width !== "auto" && height !== "auto");
    const before = sizeOf(app.element);
    await app.render();
    const after = sizeOf(app.element);
    trial.expect(`${name}: ${before} before render(), ${after} after`, after === before);
  }
}
