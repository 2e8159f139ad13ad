import { describe, expect, test, vi } from 'vitest';
import { GET as getFromApi } from '@/app/api/preset/[id]/route';
import { GET as listFromApi } from '@/app/api/preset/list/route';
import { POST as postToApi } from '@/app/api/preset/new/route';
import { oldPreset } from '@/lib/captains-mode/testing/old-presets';
import { VISIBILITIES } from '@/lib/library/details';
import { getPreset } from '@/lib/server/presets/get-preset';
import { testLibrary } from '@/lib/server/presets/testing/library';
import { provideServices, type Services } from '@/lib/server/services';
import { changeDetails, setArchived, setStarred } from './[id]/actions';
import { GET as exportPreset } from './[id]/export/route';
import { savePreset } from './actions';

// Only who is signed in is made up, and nobody is limited. e2e/library.spec.ts tries the pages, with real sessions.
const session = vi.hoisted(() => ({ id: null as string | null }));
vi.mock('next/cache', () => ({ revalidatePath: () => {} }));
vi.mock('@/lib/server/guards/limit-visitor', () => ({ limitVisitor: async () => null }));
vi.mock('@/lib/server/accounts/current-user', () => {
  const currentUser = async () => session.id && { id: session.id, name: session.id };
  return { currentUser, requireUser: async () => (await currentUser()) ?? Promise.reject(new Error('sign in')) };
});

async function siteSeenBy(viewerId: string | null) {
  const library = await testLibrary();
  provideServices({ db: library.db, settings: { publicUrl: 'http://localhost' } } as Services);
  session.id = viewerId;
  return library;
}

const json = JSON.stringify(oldPreset({ name: 'Changed' }));
const request = new Request('http://localhost/');
const at = (id: string) => ({ params: Promise.resolve({ id }) });

/** Tries every action that changes a preset. */
async function changeEverything(id: string, visibility: (typeof VISIBILITIES)[number]) {
  const base = { description: '', tags: [], visibility };
  const outcomes = [
    await changeDetails(id, base, { description: 'Changed', tags: '', visibility }),
    await savePreset({ json, target: { id, version: 1 }, visibility: 'unlisted' }),
  ];
  await setArchived(id, true).catch((error) => expect(error.message).toBe('sign in'));
  return outcomes;
}

test('the owner can read and change a private preset', async () => {
  const { db, add } = await siteSeenBy('me');
  const id = await add('Secret', { visibility: 'private' });
  expect(await (await exportPreset(request, at(id))).json()).toMatchObject({ name: 'Secret' });
  expect((await getFromApi(request, at(id))).status).toBe(404);
  const fork = (await savePreset({ json, forkOf: id })) as { id: string };
  expect(await getPreset(db, fork.id)).toBeNull();
  await setStarred(id, true);
  expect(await changeEverything(id, 'private')).toEqual([{ ok: true }, { ok: true, id }]);
  expect(await getPreset(db, id)).toMatchObject({ version: 2, description: 'Changed', archived: true, starCount: 1 });
});

describe.each([
  ['a stranger', null, 'signed-out'],
  ['another user', 'you', 'not-found'],
])('%s', (_, viewerId, refusal) => {
  test('changes no preset but their own', async () => {
    const { db, add } = await siteSeenBy(viewerId);
    for (const visibility of VISIBILITIES) {
      for (const ownerId of ['me', undefined]) {
        const id = await add('Mine', { visibility, ownerId });
        const row = () => db.preset.findUnique({ where: { id }, include: { versions: true, words: true } });
        const before = await row();
        expect(await changeEverything(id, visibility)).toEqual(Array(2).fill({ ok: false, refusal }));
        expect(await row()).toEqual(before);
      }
    }
  });

  test('cannot read, export, star or fork a private preset', async () => {
    const { db, add } = await siteSeenBy(viewerId);
    const id = await add('Secret', { visibility: 'private', tags: ['secret'] });
    for (const code of [id, `${id}_v1`]) {
      const response = await getFromApi(request, at(code));
      expect([response.status, await response.text()]).toEqual([404, 'This preset does not exist.']);
      await expect(exportPreset(request, at(code))).rejects.toThrow('404');
      await savePreset({ json, forkOf: code });
    }
    await setStarred(id, true).catch((error) => expect(error.message).toBe('sign in'));
    expect(await (await listFromApi()).json()).toEqual([]);
    expect(await db.presetStar.count()).toBe(0);
    expect(await db.preset.findMany({ where: { id: { not: id } } })).toMatchObject(
      Array(viewerId ? 2 : 0).fill({ forkedFromId: null, tags: '' }),
    );
  });

  test('saves through the old API a preset that is ownerless and unlisted', async () => {
    const { db } = await siteSeenBy(viewerId);
    const body = JSON.stringify({ preset: oldPreset(), visibility: 'public', ownerId: 'me' });
    const { presetId } = await (await postToApi(new Request(request, { method: 'POST', body }))).json();
    expect(await getPreset(db, presetId)).toMatchObject({ owner: null, visibility: 'unlisted' });
  });
});
