import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runTool } from './run.js';
import { install } from './steps.js';

// The headless shell comes first: the full browser spends a second of CPU on its own interface for each window.
const NAMES_ON_PATH = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const HOW_TO_INSTALL = `The browser tests need Chromium. None was found, and Playwright could not download its own.
Install one (Debian: "sudo apt-get install chromium-headless-shell"; macOS and Windows: Google Chrome),
or set CHROMIUM_PATH to the program, and run "npm test" again.`;

/** @returns {string | undefined} the path of a Chromium that is installed on this machine */
export function findChromium() {
  const given = process.env.CHROMIUM_PATH;
  if (given && !existsSync(given)) throw new Error(`CHROMIUM_PATH names ${given}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES_ON_PATH.flatMap((name) => folders.map((folder) => join(folder, name)));
  return given || [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));
}

/** @returns {Promise<void>} */
export async function ensureBrowser() {
  await install();
  if (findChromium()) return;
  try {
    runTool('@playwright/test/cli.js', ['install', 'chromium']);
  } catch {
    throw new Error(HOW_TO_INSTALL);
  }
}
