import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { AppError } from '@/lib/app-error';
import { readSettings } from '@/lib/server/settings';
import { PROJECT_ROOT } from '../project-root';

export const SETTINGS_HELP = `
Settings are environment variables. The main ones, with their defaults:
  PORT=3000
  HOST=127.0.0.1    0.0.0.0 lets other machines in
  PUBLIC_URL        the address that visitors use, if there is a proxy in front
  DATA_DIR=./data   the folder of the SQLite database
  DATABASE_URL      postgres://user:password@host/database, in place of SQLite
All of them are in ${join(PROJECT_ROOT, 'docs/hosting.md')}`;

export function serveCommand(): Command {
  return new Command('serve')
    .description('run the site (the default)')
    .option('--dev', 'compile pages as they are asked for, and reload them when they change')
    .addHelpText('after', SETTINGS_HELP)
    .action(async ({ dev = false }: { dev?: boolean }) => {
      const settings = readSettings(process.env);
      if (dev && !existsSync(join(PROJECT_ROOT, 'app'))) {
        throw new AppError('bad-setup', '--dev needs the sources, which only a checkout has.');
      }
      if (!dev && !existsSync(join(PROJECT_ROOT, '.next/BUILD_ID'))) {
        throw new AppError('bad-setup', 'The pages have not been built. Run "npm start", or "npm run build" first.');
      }
      // On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects.
      setFlagsFromString('--heap-growing-percent=60');
      // React and Next read these as they load, so the server is imported only afterwards.
      Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' });
      const { captureConsole, createLog } = await import('@/lib/server/operations/log');
      const log = createLog(settings);
      const { startServer } = await import('@/server');
      const stop = await startServer({ settings, root: PROJECT_ROOT, dev, log });
      // Only now, so that a refusal to start stays a plain sentence.
      if (!dev) captureConsole(log, settings);
      // One request's fault must not end everybody's drafts.
      process.on('uncaughtException', (error) => console.error('Uncaught:', error));
      for (const signal of ['SIGINT', 'SIGTERM']) {
        process.once(signal, () => void stop().finally(() => process.exit()));
      }
      process.stdout.write(`Town Center is running at ${settings.publicUrl}\n`);
    });
}
