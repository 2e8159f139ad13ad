import { mustRead, oldPreset } from '@/lib/captains-mode/testing/old-presets';
import { testDatabase } from '../../testing/test-database';
import { createPreset } from '../create-preset';
import { searchPresets, type PresetSearch } from '../search-presets';

export const named = (name: string, more = {}) => mustRead(oldPreset({ name, ...more }));

/** An empty library with the users `me` and `you`. What is added is public and mine, unless told otherwise. */
export async function testLibrary() {
  const db = await testDatabase();
  await db.user.createMany({ data: ['me', 'you'].map((id) => ({ id, name: id, nameKey: id, passwordHash: '' })) });
  const add = (name: string, more: Partial<Parameters<typeof createPreset>[1]> = {}) =>
    createPreset(db, { preset: named(name), ownerId: 'me', visibility: 'public', ...more });
  const find = async (search: PresetSearch) =>
    (await searchPresets(db, search)).presets.map(({ preset }) => preset.name);
  return { db, add, find };
}
