import { Command, Option } from 'commander';
import { createTranslator } from 'next-intl';
import { ADMIN_LIMITS, type Outcome } from '@/lib/admin/problem';
import { AppError } from '@/lib/app-error';
import { findUserByName } from '@/lib/server/accounts/find-user';
import {
  ACCOUNT_FILTERS,
  liftSuspension,
  searchAccounts,
  setAdministrator,
  suspendAccount,
  type AccountFilter,
  type ListedAccount,
} from '@/lib/server/admin/accounts';
import { makeResetLink } from '@/lib/server/admin/reset-link';
import type { Database } from '@/lib/server/db/open-database';
import { readSettings } from '@/lib/server/settings';
import { messages } from '@/messages/en';
import { withDatabase } from './with-database';

/** Acts on the account of that name, and prints the link that the act made or else the name with `done`. */
async function actOn(name: string, done: string, act: (db: Database, id: string) => Promise<Outcome>): Promise<void> {
  await withDatabase(async (db) => {
    const user = await findUserByName(db, name);
    if (!user)
      throw new AppError('not-found', `There is no account ${JSON.stringify(name)}. Sign up on the site first.`);
    const { problem, link } = await act(db, user.id);
    const words = createTranslator({ locale: 'en-GB', messages, namespace: 'admin.problems' });
    if (problem) throw new AppError('bad-input', words(problem, ADMIN_LIMITS));
    console.log(link ?? `${user.name} ${done}.`);
  });
}

async function listAll(db: Database, text: string | undefined, filter: AccountFilter): Promise<ListedAccount[]> {
  const accounts: ListedAccount[] = [];
  for (let page = 1; ; page++) {
    const { items, hasMore } = await searchAccounts(db, { text, filter, page });
    accounts.push(...items);
    if (!hasMore) return accounts;
  }
}

export function userCommand(): Command {
  const user = new Command('user').description('manage accounts and administrators');
  user
    .command('list [text]')
    .description('print the accounts, or those whose name holds the text, as JSON')
    .addOption(new Option('--only <which>').choices(ACCOUNT_FILTERS).default('all'))
    .action(async (text: string | undefined, { only }: { only: AccountFilter }) =>
      console.log(JSON.stringify(await withDatabase((db) => listAll(db, text, only)), null, 2)),
    );
  user
    .command('make-admin <name>')
    .description('make an account an administrator')
    .action((name: string) => actOn(name, 'is an administrator', (db, id) => setAdministrator(db, id, true)));
  user
    .command('revoke-admin <name>')
    .description('take an administrator’s rights away')
    .action((name: string) => actOn(name, 'is not an administrator', (db, id) => setAdministrator(db, id, false)));
  user
    .command('suspend <name>')
    .description('end an account’s sessions and API tokens, and keep it from signing in')
    .requiredOption('--reason <text>', 'what its owner is told')
    .action((name: string, { reason }: { reason: string }) =>
      actOn(name, 'is suspended', (db, id) => suspendAccount(db, 'command-line', id, reason)),
    );
  user
    .command('lift <name>')
    .description('lift a suspension')
    .action((name: string) => actOn(name, 'can sign in again', (db, id) => liftSuspension(db, 'command-line', id)));
  user
    .command('reset-link <name>')
    .description(`print a link that sets a new password, once, within ${ADMIN_LIMITS.resetHours} hours`)
    .action((name: string) =>
      actOn(name, '', (db, id) => makeResetLink(db, 'command-line', id, readSettings(process.env).publicUrl)),
    );
  return user;
}
