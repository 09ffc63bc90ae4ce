import { asText, escapeHTML, type Data } from "../common/data.ts";
import { packagesOf } from "../common/packages.ts";
import type { Boot } from "../common/protocol.ts";

const NOTICE = "Development stand-in. This is not Foundry Virtual Tabletop.";

function page({ manifest }: Boot, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(manifest.title)} (stand-in)</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="stand-in/base.css">
<link rel="stylesheet" href="stand-in/interface.css">
<link rel="stylesheet" href="stand-in/host.css">
${head}
</head>
${body}
</html>`;
}

/** The field names are those that public Playwright recipes use to log in to Foundry. */
export function joinPage(boot: Boot, users: Data[]): string {
  const option = (value: string, label: string): string =>
    `<option value="${escapeHTML(value)}">${escapeHTML(label)}</option>`;
  const languages = new Map([["en", "English"]]);
  for (const { lang, name } of boot.manifest.languages ?? []) languages.set(lang, name);
  const link = (user: Data): string =>
    `<li><a href="game?seat=${asText(user._id)}" target="_blank">${escapeHTML(asText(user.name))}</a></li>`;
  return page(
    boot,
    `<script type="module" src="stand-in/join.js"></script>`,
    `<body class="join theme-dark"><main>
<h1>${escapeHTML(boot.manifest.title)}</h1>
<p class="hint">${NOTICE}</p>
<form id="join-game">
<label>User <select name="userid" required>${option("", "")}${users.map((user) => option(asText(user._id), asText(user.name))).join("")}</select></label>
<label>Password <input type="password" name="password" placeholder="None is needed" autocomplete="off"></label>
<label>Language <select name="language">${option("", "As last time")}${[...languages].map(([lang, name]) => option(lang, name)).join("")}</select></label>
<button type="submit" name="join">Join game session</button>
</form>
<h2>Try several seats</h2>
<p class="hint">Each link opens that user in a tab of its own. Open the Gamemaster first.</p>
<ul id="seats">${users.map(link).join("")}</ul>
</main></body>`,
  );
}

export function gamePage(boot: Boot): string {
  const { id } = boot.manifest;
  // Styles go in the layer "system" or "modules" unless they say otherwise (wiki, guides/css-cascade-layers).
  const imports = packagesOf(boot).flatMap(({ type, route, styles = [] }) =>
    styles.map((style) => {
      const { src, layer = type === "system" ? "system" : "modules" } =
        typeof style === "string" ? { src: style } : style;
      return `@import url("${route}/${src}")${layer === null ? "" : ` layer(${layer})`};`;
    }),
  );
  return page(
    boot,
    `<style>${imports.join("\n")}</style>
<script type="application/json" id="boot">${JSON.stringify(boot).replaceAll("<", "\\u003c")}</script>
<script src="stand-in/handlebars.js"></script>
<script type="module" src="stand-in/main.js"></script>`,
    `<body class="vtt game system-${id}">
<div id="interface"><header id="stand-in-notice">${NOTICE}</header></div>
<div id="notifications" role="status"></div>
</body>`,
  );
}
