#!/usr/bin/env node
import { existsSync } from 'fs';
import { nodeRefusal } from './node-version.js';

const UNBUILT = 'Town Center was not built. In a checkout, run "npm run build"; from git, let npm run its scripts.';

const cli = new URL('../dist/cli.js', import.meta.url);
const refusal = nodeRefusal(process.versions.node) || (!existsSync(cli) && UNBUILT);
if (refusal) {
  console.error(refusal);
  process.exit(1);
}
import(cli.href);
