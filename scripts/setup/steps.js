import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasLockedPackages } from './installed.js';
import { ROOT, run, runTool } from './run.js';
import { postgresqlSchema } from './schemas.js';
import { whenStale } from './when-stale.js';

const LOCK = 'package-lock.json';
const SHARED_SOURCE = [LOCK, 'tsconfig.json', 'lib', 'messages', 'prisma'];

/** @returns {Promise<void>} */
export async function install() {
  await whenStale({ label: 'Installing packages', inputs: [LOCK], output: 'node_modules' }, () => {
    if (hasLockedPackages(ROOT)) return;
    // Otherwise npm would inherit these from an "npm install --global" or "npm pack --dry-run" that it runs under.
    const here = '--global=false --dry-run=false';
    // No package needs its install script, and Prisma's would download an engine from outside npm.
    run(`npm ci ${here} --include=dev --ignore-scripts --no-audit --no-fund`, [], { shell: true });
  });
}

/** @returns {Promise<void>} */
export async function generate() {
  await install();
  const inputs = [LOCK, 'prisma/schema', 'prisma/postgresql/extra.prisma'];
  await whenStale({ label: 'Generating the database client', inputs, output: 'prisma/generated' }, () => {
    rmSync(join(ROOT, 'prisma/generated'), { recursive: true, force: true });
    // Generating needs no engine. Naming any executable as one keeps Prisma from downloading it.
    const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
    runTool('prisma/build/index.js', ['generate', '--no-hints', '--schema', 'prisma/schema'], env);
    const derived = join(ROOT, 'prisma/generated/postgresql.prisma');
    writeFileSync(derived, postgresqlSchema());
    runTool('prisma/build/index.js', ['generate', '--no-hints', '--schema', derived], env);
  });
}

/** @returns {Promise<void>} */
export async function bundle() {
  await generate();
  const inputs = [...SHARED_SOURCE, 'package.json', 'scripts', 'server.ts'];
  await whenStale({ label: 'Bundling the server', inputs, output: 'dist' }, async () => {
    const esbuild = await import('esbuild');
    rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
    await esbuild.build({
      absWorkingDir: ROOT,
      entryPoints: { cli: 'scripts/cli.ts', 'tetris-worker': 'lib/server/tetris/tetris-worker.ts' },
      outdir: 'dist',
      bundle: true,
      splitting: true,
      platform: 'node',
      format: 'esm',
      packages: 'external',
      logLevel: 'warning',
    });
  });
}

/** @returns {Promise<void>} */
export async function build() {
  await bundle();
  const inputs = [...SHARED_SOURCE, 'app', 'components', 'next.config.js', 'postcss.config.js'];
  await whenStale({ label: 'Building the pages', inputs, output: '.next' }, () => {
    runTool('next/dist/bin/next', ['build'], { NEXT_TELEMETRY_DISABLED: '1' });
  });
}
