import { expect, test } from 'vitest';
import { provideServices } from '../services';
import { testDatabase } from '../testing/test-database';
import { authOptions } from './auth-options';
import { createUser } from './create-user';

test('a session has a user only while the account exists', async () => {
  const db = await testDatabase();
  provideServices({ db } as any);
  await createUser(db, { name: 'Monk', password: 'wood food gold stone' });
  const { id } = await db.user.findFirstOrThrow();
  const read = () => authOptions.callbacks!.session!({ session: { expires: 'later' }, token: { sub: id } } as any);

  expect(await read()).toEqual({ expires: 'later', user: { id, name: 'Monk' } });
  await db.user.delete({ where: { id } });
  expect(await read()).toEqual({ expires: 'later' });
});
