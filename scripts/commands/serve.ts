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
      const { startServer } = await import('@/server');
      const stop = await startServer({ settings, root: PROJECT_ROOT, dev });
      for (const signal of ['SIGINT', 'SIGTERM']) {
        process.once(signal, () => void stop().finally(() => process.exit()));
      }
      console.log(`Town Center is running at ${settings.publicUrl}`);
    });
}
