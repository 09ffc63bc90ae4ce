import { statSync } from "node:fs";
import path from "node:path";
import { chromium, type Browser } from "playwright-core";

export const NO_BROWSER = "No Chromium or Chrome was found. Install one, or set RNVP_BROWSER to its executable.";

/** Chromium without its interface opens a tab in less than half the time. */
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

const isFile = (file: string): boolean => {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
};

const onPath = (names: string[]): string[] =>
  names.flatMap((name) => (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name)));

/** An installed browser: RNVP_BROWSER, then PATH, then the places where Chrome installs itself. */
export function findBrowser(): string | undefined {
  const { RNVP_BROWSER, PROGRAMFILES, LOCALAPPDATA } = process.env;
  // A browser asked for by name is never swapped for another.
  if (RNVP_BROWSER) return isFile(RNVP_BROWSER) ? RNVP_BROWSER : undefined;
  const windows = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...onPath([...SHELLS, ...NAMES]),
    "/opt/google/chrome/chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windows.flatMap((folder) => (folder ? path.join(folder, "Google/Chrome/Application/chrome.exe") : [])),
  ].find(isFile);
}

/** An ordinary Firefox, through an older Playwright: the present one sends a command that Firefox 157 still lacks. */
async function launchFirefox(): Promise<Browser> {
  const executablePath = [
    ...onPath(["firefox", "firefox-esr", "firefox.exe"]),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ].find(isFile);
  if (!executablePath) throw new Error("No Firefox was found. Install one, or add its folder to PATH.");
  const { firefox } = await import("playwright-for-firefox");
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  });
  // The two versions differ only in methods that the tests do not call.
  return browser as unknown as Browser;
}

export async function launchBrowser(flags: string[] = []): Promise<Browser> {
  if (process.env.RNVP_FIREFOX) return launchFirefox();
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  return chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update", "--no-pings", "--mute-audio", ...flags],
  });
}
