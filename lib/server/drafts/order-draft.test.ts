import { expect, onTestFinished, test } from 'vitest';
import { seededDraw } from '@/lib/draft/lots';
import type { DraftOrder } from '@/lib/draft/order';
import { nextDueAt } from '@/lib/draft/schedule';
import { preset, Table } from '@/lib/draft/testing/table';
import { isFinished, openTurnOf } from '@/lib/draft/turn-order';
import { verifyDraws } from '@/lib/draft/verify-draws';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { SIDES } from '@/lib/preset/preset';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import { createPreset } from '../presets/create-preset';
import { installStarters } from '../presets/install-starters';
import { testDatabase } from '../testing/test-database';
import { hashToken } from '../tokens';
import { DraftHub } from './draft-hub';
import { loadDraft } from './load-draft';
import { orderDraft } from './order-draft';

async function shop() {
  const db = await testDatabase();
  const hub = new DraftHub(db);
  onTestFinished(() => hub.close());
  const rules = preset(['host pick in:land', 'guest pick in:water'], 'a:land b:land c:water', {
    clock: { ...DEFAULT_CLOCK, turnSeconds: 45 },
  });
  const presetId = await createPreset(db, { preset: rules });
  const order = (more: Partial<DraftOrder>) => orderDraft(db, { presetId, ...more });
  const view = async (more: Partial<DraftOrder>) => (await hub.watch(((await order(more)) as any).draftId))!;
  return { db, presetId, order, view };
}

test('a clock is laid over the preset’s, and the draft keeps the preset’s id', async () => {
  const { presetId, view } = await shop();
  expect(await view({ clock: { reserveSeconds: 90 } })).toMatchObject({
    presetId,
    presetVersion: 1,
    refereed: true,
    clockRules: { ...DEFAULT_CLOCK, turnSeconds: 45, reserveSeconds: 90 },
  });
});

test('a draft with options taken out says so, and does not pass under the preset’s id', async () => {
  const { order, view } = await shop();
  const reduced = await view({ remove: ['a'] });
  expect([reduced.presetId, reduced.removed, reduced.preset.pools[0]!.options.length]).toEqual([null, ['a'], 2]);
  expect(await order({ remove: ['z'] })).toEqual({ ok: false, error: 'unknown-option', option: 'z' });
  expect(await order({ remove: ['c'] })).toEqual({ ok: false, error: 'too-few-options' });
});

test('a coin toss falls either way, and is verified with the draws', async () => {
  const { db, order, view } = await shop();
  expect(await order({ coinToss: true })).toEqual({ ok: false, error: 'toss-needs-names' });
  const hosts = new Set();
  for (let tries = 0; hosts.size < 2 && tries < 60; tries++) {
    const { id, seats, toss } = await view({ hostName: 'Ann', guestName: 'Bob', coinToss: true });
    expect([toss, [seats.host.name, seats.guest.name].sort()]).toEqual([
      ['Ann', 'Bob'],
      ['Ann', 'Bob'],
    ]);
    hosts.add(seats.host.name);
    const { preset, setup } = (await loadDraft(db, id))!;
    const played = Table.started(preset, { ...setup, invitations: null })
      .play('host a', 'guest c')
      .view('spectator');
    expect(verifyDraws(played)).toMatchObject({ ok: true, tossMatches: true });
    expect(verifyDraws({ ...played, toss: ['Bob', 'Ann'] })).toMatchObject({ ok: false, tossMatches: false });
  }
  expect(hosts.size).toBe(2);
});

test('the practice bot finishes every starter preset from either side, and no such draft is listed', async () => {
  const db = await testDatabase();
  await installStarters(db, STARTER_PRESETS);
  const starters = await db.preset.findMany();
  expect(starters.length).toBeGreaterThan(5);
  for (const { id: presetId } of starters) {
    for (const side of SIDES) {
      const { draftId, invitations }: any = await orderDraft(db, {
        presetId,
        practiceAs: side,
        clock: { turnSeconds: null },
      });
      expect(Object.keys(invitations)).toEqual([side]);
      const { preset, setup } = (await loadDraft(db, draftId))!;
      const table = new Table(preset, setup);
      table.draw = seededDraw(setup.seed);
      expect(table.claim(side, 'me', hashToken(invitations[side]))).toBe('ok');
      while (!isFinished(table.readyUp().draft)) {
        if (openTurnOf(table.draft, side)) table.play(`${side} RANDOM`);
        else table.wait(nextDueAt(table.draft)! - table.now);
      }
      expect([table.seen('spectator').includes('SKIPPED'), verifyDraws(table.view('spectator'))!.ok]).toEqual([
        false,
        true,
      ]);
    }
  }
  expect(await db.draft.count({ where: { listed: true } })).toBe(0);
});
