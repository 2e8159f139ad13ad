// Runs the named set-up steps and those they need, skipping any that is up to date. It is JavaScript with no
// dependencies because it is what installs TypeScript and everything else.
import { nodeRefusal } from '../bin/node-version.js';
import { ensureBrowser } from './setup/browser.js';
import { isMakingPackage } from './setup/prepare.js';
import { build, bundle, generate } from './setup/steps.js';

/** @type {Record<string, () => Promise<void>>} */
const STEPS = {
  generate,
  bundle,
  build,
  browser: ensureBrowser,
  prepare: async () => (isMakingPackage(process.env) ? build() : undefined),
};

try {
  const refusal = nodeRefusal(process.versions.node);
  if (refusal) throw new Error(refusal);
  for (const name of process.argv.slice(2)) {
    const step = STEPS[name];
    if (!step) throw new Error(`There is no step "${name}". Choose from: ${Object.keys(STEPS).join(', ')}.`);
    await step();
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
