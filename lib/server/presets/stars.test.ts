import { expect, test } from 'vitest';
import { deleteUser } from '../accounts/delete-user';
import { addStar, removeStar } from './stars';
import { testLibrary } from './testing/library';

test('the count stays true when stars are given, taken and deleted with their account all at once', async () => {
  const { db, add } = await testLibrary();
  const presetId = await add('Arena');
  for (let round = 0; round < 8; round++) {
    const star = { userId: `fan${round}`, presetId };
    await db.user.create({ data: { id: star.userId, name: star.userId, nameKey: star.userId } });
    await Promise.all([addStar, removeStar, addStar, removeStar, addStar].map((change) => change(db, star)));
    await addStar(db, star);
    await Promise.all([deleteUser(db, star.userId), removeStar(db, star)]);
    expect((await db.preset.findUniqueOrThrow({ where: { id: presetId } })).starCount).toBe(0);
  }
});
