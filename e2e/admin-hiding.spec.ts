import { readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import type { APIRequestContext, Page } from '@playwright/test';
import { createApiToken } from '@/lib/server/accounts/api-tokens';
import { createPreset } from '@/lib/server/presets/create-preset';
import { playedDraft } from '@/lib/server/presets/testing/played-draft';
import { createTournament } from '@/lib/server/tournaments/create-tournament';
import { preset } from '@/lib/draft/testing/table';
import { EXPORT_FORMS } from '@/lib/share/paths';
import { DEFAULT_FORMAT } from '@/lib/tournament/format';
import { press } from './support/account';
import { test } from './support/admin-site';
import { expect } from './support/test';

const NAME = 'Rudeword';
const RULES = { ...preset(['host pick'], 'Arabia Arena'), name: NAME };
const PLURALS = { preset: 'presets', draft: 'drafts', tournament: 'tournaments', match: 'matches' };

type Kind = keyof typeof PLURALS;

/** Read from the source and the API's document, so that a page or route which is added later is asked too. */
async function addressesOf(request: APIRequestContext, kind: Kind, id: string) {
  const folders = readdirSync('app', { recursive: true, encoding: 'utf8' })
    .filter((file) => ['page.tsx', 'route.ts'].includes(basename(file)))
    .map((file) => `/${dirname(file).replaceAll(sep, '/')}`);
  const { paths } = await (await request.get('/api/v1/openapi.json')).json();
  const calls = Object.keys(paths).filter((path) => paths[path].get && path.startsWith(`/${PLURALS[kind]}/{id}`));
  expect(calls).not.toEqual([]);
  return [
    ...folders.filter((folder) => folder.replace(/^\/api/, '').startsWith(`/${kind}/[id]`)),
    ...calls.map((path) => `/api/v1${path}`),
    ...(kind === 'preset' ? [] : [`/overlay/${kind}/[id]`, `/overlay/${kind}/[id]/setup`]),
    ...(kind === 'match' ? [] : [`/report/${kind}/[id]`]),
    ...(kind === 'draft' ? ['/spectate/[id]'] : []),
  ]
    .flatMap((path) => (path.includes('[form]') ? EXPORT_FORMS.map((form) => path.replace('[form]', form)) : path))
    .map((path) => path.replace(/\[id\]|\{id\}/, id));
}

/** Asks as a chat does, which is given a link's preview in the head of the page. */
async function ask(request: APIRequestContext, path: string) {
  const response = await request.get(path, { headers: { 'User-Agent': 'Discordbot/2.0' } });
  const isSignIn = new URL(response.url()).pathname === '/sign-in';
  return { path, opens: response.status() !== 404 && !isSignIn, names: (await response.text()).includes(NAME) };
}

/**
 * Hides it, and leaves the administrator on its page. None of its own addresses may then answer, and none of
 * the `lists` name it. Gives the function that shows it again.
 */
async function expectToVanish(admin: Page, request: APIRequestContext, kind: Kind, id: string, lists: string[]) {
  const [link, own] = [`/${kind}/${id}`, await addressesOf(request, kind, id)];
  const survey = async (paths: string[]) => {
    const answers = [];
    for (const path of paths) answers.push(await ask(request, path));
    return answers;
  };
  const [ownBefore, listsBefore] = [await survey(own), await survey(lists)];
  expect(ownBefore).toContainEqual({ path: link, opens: true, names: true });
  expect.soft(listsBefore.filter(({ names }) => !names)).toEqual([]);

  await admin.goto('/admin/hidden');
  await admin.getByLabel('Link').fill(new URL(link, admin.url()).href);
  await press(admin, 'Look it up');
  await admin.getByLabel('Reason').fill('Mind your language.');
  await press(admin, 'Hide');
  await expect(admin.getByRole('button', { name: 'Show again' })).toBeVisible();
  expect.soft((await survey(own)).filter(({ opens, names }) => opens || names)).toEqual([]);
  expect.soft((await survey(lists)).filter(({ opens, names }) => !opens || names)).toEqual([]);

  await admin.goto(link);
  return async () => {
    await admin.goto('/admin/hidden');
    await press(admin, 'Show again');
    await expect(admin.getByText('Nothing is hidden')).toBeVisible();
    expect([await survey(own), await survey(lists)]).toEqual([ownBefore, listsBefore]);
  };
}

test('a hidden preset or draft is gone from every address, list and preview, and comes back', async ({
  request,
  cast: { admin, member },
  site: { db },
}) => {
  const presetId = await createPreset(db, { preset: RULES, ownerId: member.id, visibility: 'public' });
  const draftId = await playedDraft(db, { preset: RULES, presetId, presetVersion: 1 }, ['Arabia']);
  const draftLists = ['/spectate', '/api/recentdrafts', '/api/v1/drafts'];

  const lists = ['/presets', '/api/v1/presets', `/user/${member.name}`, ...draftLists];
  let restore = await expectToVanish(admin, request, 'preset', presetId, lists);
  await expect(admin.getByText('This is hidden from everybody but administrators.')).toBeVisible();
  await restore();

  restore = await expectToVanish(admin, request, 'draft', draftId, draftLists);
  await expect(admin.getByRole('img', { name: 'The draft’s choices' })).toBeVisible();
  await restore();
});

test('a hidden tournament or match is gone from every address, list and preview, and comes back', async ({
  request,
  cast: { admin, member },
  site: { db },
}) => {
  const rules = { bestOf: 1, playAll: false, firstMap: null, presets: { map: null, civ: null } };
  const { token } = (await createApiToken(db, { userId: member.id, name: 'bot' })) as { token: string };
  const made = await request.post('/api/v1/matches', {
    headers: { Authorization: `Bearer ${token}` },
    data: { sides: { a: { name: NAME }, b: { name: 'Blue' } }, rules: { bestOf: 1 }, listed: true },
  });
  const { id: matchId } = await made.json();
  let restore = await expectToVanish(admin, request, 'match', matchId, ['/api/v1/matches']);
  await expect(admin.getByText('This is hidden from everybody but administrators.')).toBeVisible();
  await restore();
  // Its side has the name too, and the list of tournaments would show it.
  await db.tournament.updateMany({ data: { listed: false } });

  const order = { name: NAME, description: '', listed: true, hostRule: 'seed', teamSize: 1 } as const;
  const organiser = { userId: member.id, device: null };
  const created = await createTournament(db, organiser, { ...order, format: DEFAULT_FORMAT, rules });
  const { tournamentId: id } = created as { tournamentId: string };
  await db.tournament.update({ where: { id }, data: { signUpsOpen: true } });
  const lists = ['/tournaments', '/api/v1/tournaments'];
  restore = await expectToVanish(admin, request, 'tournament', id, lists);
  await expect(admin.getByText('This is hidden from everybody but administrators.')).toBeVisible();
  await restore();
});
