import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];

/** @param {string[]} names */
const onPath = (names) =>
  (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** @param {(string | undefined)[]} paths */
const firstOf = (paths) => paths.find((path) => path && existsSync(path));

/** The path of a Chromium or Chrome on this machine, if there is one. */
export const findBrowser = () =>
  firstOf([
    process.env.CHROME_PATH,
    ...onPath(NAMES),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    join(process.env.PROGRAMFILES ?? "", "Google/Chrome/Application/chrome.exe"),
    chromium.executablePath(),
  ]);

/** Chromium's headless shell, if there is one: it opens no window, which saves a second or two in every test. */
export const findTestBrowser = () => firstOf([process.env.CHROME_PATH, ...onPath(SHELLS)]) ?? findBrowser();
