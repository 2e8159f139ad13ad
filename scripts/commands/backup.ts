import { Command } from 'commander';
import { readSettings } from '@/lib/server/settings';
import { PROJECT_ROOT } from '../project-root';

export function backupCommand(): Command {
  return new Command('backup')
    .description('write the whole database to a new file; the site may be running')
    .argument('<file>')
    .action(async (file: string) => {
      const { backUp } = await import('@/lib/server/backup/back-up');
      const { rows, tables } = await backUp(readSettings(process.env), PROJECT_ROOT, file);
      console.log(`Wrote ${rows} rows of ${tables} tables to ${file}.`);
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('load a backup into a new database, SQLite or PostgreSQL')
    .argument('<file>')
    .action(async (file: string) => {
      const { restore } = await import('@/lib/server/backup/restore');
      const { rows, tables } = await restore(readSettings(process.env), PROJECT_ROOT, file);
      console.log(`Restored ${rows} rows of ${tables} tables from ${file}.`);
    });
}
