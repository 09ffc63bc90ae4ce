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

/** An installed browser: RNVP_BROWSER, then PATH, then the places where Chrome installs itself. */
export function findBrowser(): string | undefined {
  const { RNVP_BROWSER, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  // A browser asked for by name is never swapped for another.
  if (RNVP_BROWSER) return isFile(RNVP_BROWSER) ? RNVP_BROWSER : undefined;
  const windows = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...[...SHELLS, ...NAMES].flatMap((name) => PATH.split(path.delimiter).map((folder) => path.join(folder, name))),
    "/opt/google/chrome/chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windows.flatMap((folder) => (folder ? path.join(folder, "Google/Chrome/Application/chrome.exe") : [])),
  ].find(isFile);
}

export async function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  return chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update", "--no-pings", "--mute-audio"],
  });
}
