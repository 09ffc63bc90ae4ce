import { escapeHTML } from "../common/data.ts";
import { h, parseHTML } from "./dom.ts";
import { i18n } from "./i18n.ts";
import { onlyOptions, strict } from "./strict.ts";

interface Options {
  localize?: boolean;
  format?: Record<string, string>;
  escape?: boolean;
  permanent?: boolean;
  console?: boolean;
}

const LIFETIME_MS = 5000;

/** A message is HTML, and only the values of `format` are escaped (types, client/applications/ui/notifications). */
function notify(type: "info" | "warning" | "error", message: string, options: Options = {}): void {
  onlyOptions("a notification", options, ["localize", "format", "escape", "permanent", "console"]);
  const { format, localize, escape = true } = options;
  const values = Object.entries(format ?? {}).map(([key, value]) => [key, escape ? escapeHTML(value) : value] as const);
  let html = localize ? i18n.localize(message) : message;
  if (format) html = i18n.format(message, Object.fromEntries(values));
  const element = h("p", { class: `notification ${type}` }, parseHTML(html));
  element.addEventListener("click", () => element.remove());
  document.querySelector("#notifications")?.append(element);
  if (!options.permanent) setTimeout(() => element.remove(), LIFETIME_MS);
  if (options.console !== false) console[type === "warning" ? "warn" : type](element.textContent);
}

export const notifications = strict("ui.notifications", {
  info: (message: string, options?: Options): void => notify("info", message, options),
  warn: (message: string, options?: Options): void => notify("warning", message, options),
  error: (message: string, options?: Options): void => notify("error", message, options),
});

export function showError(error: unknown): void {
  notifications.error(escapeHTML(error instanceof Error ? error.message : String(error)));
}
