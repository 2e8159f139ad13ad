import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { preset } from '@/lib/draft/testing/table';
import { createDraft } from '../drafts/create-draft';
import { loadDraft } from '../drafts/load-draft';
import { createPreset } from '../presets/create-preset';
import { PROJECT_ROOT } from '../testing/site-process';
import { testDatabase } from '../testing/test-database';
import { hubOn, testTournament } from '../tournaments/testing/world';
import { createApiToken } from './api-tokens';
import { deleteUser } from './delete-user';
import { exportUser } from './export-user';
import { linkIdentity } from './identities';
import { issueRecoveryCode } from './recovery';
import { addUsers } from './testing/users';

const SITE = 'https://site.invalid';
const rules = preset(['host pick', 'guest pick']);

/** Two users with one of everything, each having drafted the other's preset. */
async function community() {
  const db = await testDatabase();
  await addUsers(db, 'leaver', 'stayer');
  const presets = {
    leaver: await createPreset(db, { preset: rules, ownerId: 'leaver', visibility: 'private' }),
    stayer: await createPreset(db, { preset: rules, ownerId: 'stayer', visibility: 'public' }),
  };
  const drafts: string[] = [];
  for (const [userId, presetId] of [
    ['leaver', presets.stayer],
    ['stayer', presets.leaver],
  ] as const) {
    await db.user.update({ where: { id: userId }, data: { passwordHash: 'scrypt-hash' } });
    await issueRecoveryCode(db, userId);
    await linkIdentity(db, userId, { provider: 'steam', subject: userId, name: userId });
    await createApiToken(db, { userId, name: userId });
    await db.tetrisSave.create({ data: { ownerId: userId, name: userId, query: 'seed=1' } });
    await db.picture.create({ data: { hash: userId, uploaderId: userId, bytes: new Uint8Array(1) } });
    await db.presetStar.create({ data: { userId, presetId: presets.stayer } });
    drafts.push(
      await createDraft(db, { preset: rules, presetId, creatorId: userId, invitations: { host: 'h', guest: 'g' } }),
    );
    await db.draftCaptain.create({ data: { userId, draftId: drafts.at(-1)! } });
  }
  // The leaver runs a tournament that has begun, and is its caster and one of its captains too.
  await testTournament(hubOn(db, { follow: false }), 2);
  const { id: tournamentId } = await db.tournament.findFirstOrThrow();
  await db.tournament.updateMany({ data: { ownerId: 'leaver' } });
  await db.staff.create({ data: { tournamentId, userId: 'leaver', role: 'caster' } });
  await db.entrant.updateMany({ where: { name: 'P1' }, data: { userId: 'leaver' } });
  await db.user.delete({ where: { id: 'Organiser' } });
  const { id } = await db.happening.findFirstOrThrow();
  await db.happening.update({ where: { id }, data: { actorId: 'leaver' } });
  const thing = { kind: 'draft', targetId: 'other', name: 'Other' };
  await db.report.create({ data: { ...thing, message: 'Rude', reporterId: 'leaver' } });
  await db.hiding.create({ data: { ...thing, reason: 'Rude', ownerId: 'leaver' } });
  await db.adminAct.create({ data: { type: 'hidden', subject: 'Other', detail: '', actorId: 'leaver' } });
  return { db, drafts };
}

test('the export has a part for every table that refers to a user', async () => {
  const { db } = await community();
  const schema = readFileSync(`${PROJECT_ROOT}/prisma/schema/accounts.prisma`, 'utf8');
  const tables = [.../model User \{[^}]*/.exec(schema)![0].matchAll(/(\w+)\[\]/g)].map(([, table]) => table);
  const parts = {
    Identity: 'identities',
    ApiToken: 'apiTokens',
    Preset: 'presets',
    PresetStar: 'stars',
    Picture: 'pictures',
    Draft: 'draftsMade',
    DraftCaptain: 'draftsPlayed',
    Tournament: 'tournaments',
    Staff: 'staffPosts',
    Entrant: 'entries',
    Happening: 'staffActs',
    TetrisSave: 'tetrisSaves',
    Report: 'reports',
    Hiding: 'hidden',
    AdminAct: 'adminActs',
  };
  expect(new Set(Object.keys(parts))).toEqual(new Set(tables));
  const exported = await exportUser(db, 'leaver', SITE);
  for (const part of Object.values(parts)) expect(exported[part], part).toHaveLength(1);
});

test('the export holds no secret, no hash and nothing of another user', async () => {
  const { db, drafts } = await community();
  const file = JSON.stringify(await exportUser(db, 'leaver', SITE));
  const user = await db.user.findUniqueOrThrow({ where: { id: 'leaver' }, include: { apiTokens: true, drafts: true } });
  const { seed, invitations } = JSON.parse(user.drafts[0]!.setup);
  expect(file).toContain(`${SITE}/draft/${drafts[0]}`);
  for (const secret of [
    user.passwordHash,
    user.recoveryHash,
    user.apiTokens[0]!.hash,
    seed,
    invitations.host,
    'stayer',
    drafts[1],
  ]) {
    expect(file).not.toContain(secret);
  }
});

test('the export lists every draft, however many pages they fill', async () => {
  const { db, drafts } = await community();
  const row = await db.draft.findUniqueOrThrow({ where: { id: drafts[0] } });
  await db.draft.createMany({ data: Array.from({ length: 1000 }, (_, index) => ({ ...row, id: `copy${index}` })) });
  const exported = (await exportUser(db, 'leaver', SITE)).draftsMade as { id: string }[];
  expect(new Set(exported.map(({ id }) => id)).size).toBe(1001);
});

test('deletion takes what was private, and leaves every draft whole', async () => {
  const { db, drafts } = await community();
  const load = () => Promise.all(drafts.map(async (id) => ({ ...(await loadDraft(db, id))!, presetId: null })));
  const before = await load();
  const entrant = await db.entrant.findFirstOrThrow({ where: { userId: 'leaver' } });
  await deleteUser(db, 'leaver');
  const released = await db.entrant.findUniqueOrThrow({ where: { id: entrant.id }, include: { tournament: true } });
  expect(released).toMatchObject({ name: 'P1', userId: null, tournament: { ownerId: null } });
  expect(released.holder).not.toBe(entrant.holder);
  expect(await load()).toEqual(before);
  const left = [
    db.user,
    db.picture,
    db.identity,
    db.apiToken,
    db.tetrisSave,
    db.presetStar,
    db.preset,
    db.draftCaptain,
  ].map((table: any) => table.findMany());
  for (const rows of await Promise.all(left)) {
    expect(rows).toHaveLength(1);
    expect(JSON.stringify(rows)).toContain('stayer');
  }
});

test('pictures are exported whole, and only those that something still shows outlive their uploader', async () => {
  const db = await testDatabase();
  await addUsers(db, 'leaver', 'stayer');
  const [unused, secret, published, drafted, forked] = [...'abcde'].map((digit) => digit.repeat(64));
  for (const hash of [unused, secret, published, drafted, forked]) {
    await db.picture.create({ data: { hash: hash!, uploaderId: 'leaver', bytes: Buffer.from('webp') } });
  }
  const showing = (hash?: string) => {
    const copy = structuredClone(rules);
    Object.assign(copy.pools[0]!.options[0]!, { images: { unit: `/api/pictures/${hash}` } });
    return copy;
  };
  for (const hash of [secret, drafted, forked]) {
    await createPreset(db, { preset: showing(hash), ownerId: 'leaver', visibility: 'private' });
  }
  await createPreset(db, { preset: showing(published), ownerId: 'leaver' });
  await createPreset(db, { preset: showing(forked), ownerId: 'stayer', visibility: 'private' });
  await createDraft(db, { preset: showing(drafted), invitations: { host: 'h', guest: 'g' } });
  // These come first, and fill more than a page.
  await db.presetContent.createMany({ data: Array.from({ length: 120 }, (_, n) => ({ hash: `-${n}`, body: '{}' })) });

  expect((await exportUser(db, 'leaver', SITE)).pictures).toContainEqual(
    expect.objectContaining({ url: `${SITE}/api/pictures/${secret}`, data: 'data:image/webp;base64,d2VicA==' }),
  );
  await deleteUser(db, 'leaver');
  const left = await db.picture.findMany({ orderBy: { hash: 'asc' } });
  expect(left.map(({ hash }) => hash)).toEqual([published, drafted, forked]);
});
