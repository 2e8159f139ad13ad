// Runs the named set-up steps and those they need, skipping any that is up to date. It is JavaScript with no
// dependencies because it is what installs TypeScript and everything else.
import { ensureBrowser } from './setup/browser.js';
import { build, bundle, generate } from './setup/steps.js';

/** @type {Record<string, () => Promise<void>>} */
const STEPS = { generate, bundle, build, browser: ensureBrowser };

try {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Town Center needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
  for (const name of process.argv.slice(2)) {
    const step = STEPS[name];
    if (!step) throw new Error(`There is no step "${name}". Choose from: ${Object.keys(STEPS).join(', ')}.`);
    await step();
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
