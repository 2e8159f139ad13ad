import { Command } from 'commander';
import { readSettings } from '@/lib/server/settings';
import { PROJECT_ROOT } from '../project-root';

export function serveCommand(): Command {
  return new Command('serve')
    .description('run the site')
    .option('--dev', 'compile pages as they are asked for, and reload them when they change')
    .action(async ({ dev = false }: { dev?: boolean }) => {
      const settings = readSettings(process.env);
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
