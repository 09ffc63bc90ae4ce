import { asData, expand, getProperty, merge, type Data } from "../common/data.ts";
import { checkLocalizeData } from "./generations.ts";
import { packages } from "./packages.ts";
import { reached } from "./state.ts";
import { calledByModule, strict } from "./strict.ts";

const state: { lang: string; own: Data; english: Data } = { lang: "en", own: {}, english: {} };

/** The few sentences of core that a system may look for, in words of our own. */
const CORE = {
  ERROR: {
    RESOLUTION: {
      Window: "This window is {width} by {height}. Foundry needs 1024 by 768.",
      Screen: "This screen is {width} by {height}, which is too small.",
      Scale: "This zoom leaves {width} by {height}, which is too little.",
    },
    BrowserVersion: "This browser is {browser} {version}, which is too old for Foundry.",
  },
  INFO: { SceneViewCanvasDisabled: "The scene {name} is not shown, since the canvas is off." },
};

async function load(lang: string): Promise<Data> {
  const paths = packages.flatMap(({ route, languages = [] }) =>
    languages.filter((language) => language.lang === lang).map(({ path }) => `${route}/${path}`),
  );
  const files = await Promise.all(paths.map(async (path) => expand(asData(await (await fetch(path)).json()))));
  return files.reduce(merge, structuredClone(CORE));
}

export async function loadLanguage(lang: string): Promise<void> {
  const own = load(lang);
  state.english = await (lang === "en" ? own : load("en"));
  state.own = await own;
  state.lang = document.documentElement.lang = lang;
}

function find(strings: Data, key: string): string | undefined {
  const value = getProperty(strings, key);
  return typeof value === "string" ? value : undefined;
}

/** The client's language, then English, then the key (wiki, api/localization). Falling back is an error here. */
function translate(key: string): string {
  const text = find(state.own, key);
  if (text !== undefined) return text;
  // Modules do localize during init, and get the key back (lazy-gm-prep's settings).
  if (!calledByModule())
    console.error(
      reached("i18nInit") ? `Missing ${state.lang} translation: ${key}` : `${key} was localized before i18nInit.`,
    );
  return find(state.english, key) ?? key;
}

/** Values are not escaped. A placeholder with no value shows as "undefined", and is an error here. */
function format(key: string, data: Data = {}): string {
  return translate(key).replace(/{([^}]+)}/g, (_, name: string) => {
    if (data[name] === undefined) console.error(`The translation ${key} was given no value for {${name}}.`);
    return String(data[name]);
  });
}

/** For titles and labels, where Foundry takes either a key or plain text. */
export function label(text: string): string {
  return find(state.own, text) !== undefined || /^[A-Z][A-Z_-]+(\.[\w-]+)+$/.test(text) ? translate(text) : text;
}

export const i18n = strict("game.i18n", {
  get lang(): string {
    return state.lang;
  },
  localize(key: string, data?: Data): string {
    if (data === undefined) return translate(key);
    checkLocalizeData();
    return format(key, data);
  },
  format,
  has: (key: string, fallback = true): boolean =>
    (find(state.own, key) ?? (fallback ? find(state.english, key) : undefined)) !== undefined,
});
