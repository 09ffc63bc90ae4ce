import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import type { Boot } from "../common/protocol.ts";
import { clientBundle } from "./bundle.ts";
import { type PackageFiles, readExactly } from "./files.ts";
import { gamePage, joinPage } from "./pages.ts";
import type { Store } from "./store.ts";

const PUBLIC = path.join(import.meta.dirname, "../public");
const HANDLEBARS = createRequire(import.meta.url).resolve("handlebars/dist/handlebars.min.js");

const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
  ".ogg": "audio/ogg",
  ".wav": "audio/wav",
  ".mp3": "audio/mpeg",
};

/** There are no passwords, so a page from another site must not be able to reach the world. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

export function routes(boot: Boot, files: PackageFiles, store: Store): RequestListener {
  async function content(route: string): Promise<string | Buffer> {
    if (route === "join") return joinPage(boot, [...store.collection("User").values()]);
    if (route === "game") return gamePage(boot);
    if (route === "stand-in/main.js") return clientBundle("main");
    if (route === "stand-in/join.js") return clientBundle("join");
    if (route === "stand-in/handlebars.js") return readFile(HANDLEBARS);
    if (route === "icons/svg/mystery-man.svg") return readExactly(PUBLIC, "portrait.svg");
    if (route.startsWith("stand-in/")) return readExactly(PUBLIC, route.slice("stand-in/".length));
    return files(decodeURIComponent(route));
  }

  return (request, response) => {
    const [pathname = ""] = (request.url ?? "").split("?");
    const refuse = (status: number, text: string): void => void response.writeHead(status).end(text);
    if (!isLocal(request)) return refuse(403, "The stand-in only answers this machine.");
    if (["/", boot.prefix, `${boot.prefix}/`].includes(pathname)) {
      return void response.writeHead(302, { location: `${boot.prefix}/join` }).end();
    }
    if (!pathname.startsWith(`${boot.prefix}/`)) return refuse(404, "Not under the route prefix.");
    const route = pathname.slice(boot.prefix.length + 1);
    const type = ["join", "game"].includes(route) ? "text/html" : (TYPES[path.extname(route)] ?? "text/plain");
    const headers = { "content-type": type.startsWith("text/") ? `${type}; charset=utf-8` : type };
    content(route).then(
      (body) => response.writeHead(200, headers).end(body),
      () => refuse(404, "Not found."),
    );
  };
}
