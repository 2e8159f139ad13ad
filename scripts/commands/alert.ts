import { Command, Option } from 'commander';
import { ALERT_TONES, type Alert } from '@/lib/alert';
import { AppError } from '@/lib/app-error';
import { addAlert, listAlerts, removeAlert } from '@/lib/server/alerts/alerts';
import { withDatabase } from './with-database';

export function alertCommand(): Command {
  const alert = new Command('alert').description('manage the notices on the home page');
  alert
    .command('add <markdown>')
    .description('show a notice, and print its id')
    .option('--title <text>')
    .addOption(new Option('--tone <tone>').choices(ALERT_TONES).default('info'))
    .option('--closable', 'let visitors close it')
    .action(async (markdown: string, { tone, title, closable = false }: Pick<Alert, 'tone'> & Partial<Alert>) => {
      console.log(await withDatabase((db) => addAlert(db, { markdown, tone, title: title ?? null, closable })));
    });
  alert
    .command('list')
    .description('print the notices as JSON')
    .action(async () => console.log(JSON.stringify(await withDatabase(listAlerts), null, 2)));
  alert
    .command('remove <id>')
    .description('take a notice down')
    .action(async (id: string) => {
      if (!(await withDatabase((db) => removeAlert(db, id))))
        throw new AppError('not-found', `There is no alert ${JSON.stringify(id)}.`);
    });
  return alert;
}
