import { decode, encode } from 'next-auth/jwt';
import { expect, onTestFinished, test, vi } from 'vitest';
import { provideServices } from '../services';
import { testDatabase } from '../testing/test-database';
import { authOptions } from './auth-options';
import { endAllSessions } from './change-account';
import { createUser } from './create-user';

test('a session has a user only while the account and its epoch last', async () => {
  const db = await testDatabase();
  provideServices({ db } as any);
  await createUser(db, { name: 'Monk', password: 'wood food gold stone' });
  const { id } = await db.user.findFirstOrThrow();
  const read = (epoch?: number) =>
    authOptions.callbacks!.session!({ session: { expires: 'later' }, token: { sub: id, epoch } } as any);

  // A cookie from before there were epochs still works, and is never fresh.
  expect(await read()).toEqual({ expires: 'later', user: { id, name: 'Monk' }, epoch: 0, signedInAt: 0 });
  await endAllSessions(db, id);
  expect(await read()).toEqual({ expires: 'later' });
  expect(await read(0)).toEqual({ expires: 'later' });
  expect(await read(1)).toMatchObject({ user: { id } });
  await db.user.delete({ where: { id } });
  expect(await read(1)).toEqual({ expires: 'later' });
});

test('an unreadable cookie is not logged, but a fault while reading a session is', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const secret = 'ours';
  const expired = await encode({ token: {}, secret, maxAge: -60 });
  for (const token of ['nonsense', expired, await encode({ token: {}, secret: 'theirs' })]) {
    const error: any = await decode({ token, secret }).catch((caught) => caught);
    // A production build shortens the names of the error classes.
    authOptions.logger!.error!('JWT_SESSION_ERROR', Object.assign(error, { name: 'e' }));
  }
  expect(log).not.toHaveBeenCalled();

  authOptions.logger!.error!('JWT_SESSION_ERROR', new Error('The database is closed.'));
  expect(log).toHaveBeenCalledOnce();
});
