import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { codesOf } from '@/lib/draft/refusal';
import { Table } from '@/lib/draft/testing/table';
import { openTurns } from '@/lib/draft/turn-order';
import { hasSharedData, readSharedJson, readSharedLines, sharedPath } from '@/lib/testing/shared-data';
import { actRefusals } from './act-refusals';
import { readPreset } from './read-preset';
import { FROM_OLD_ROLE } from './vocabulary';
import { writeDraft } from './write-draft';

const viewerOf = (role: string) => FROM_OLD_ROLE[role as 'HOST' | 'GUEST'];

const actErrors = (view: any, act: any) => actRefusals(view, act).map((refusal) => codesOf(refusal).code);

function start(json: unknown) {
  const reading = readPreset(json);
  if (!reading.ok) throw new Error(reading.problems[0]!.message);
  return Table.started(reading.preset);
}

function views(table: Table) {
  const seenBy = (role: string) =>
    writeDraft(table.view(viewerOf(role))).events.map((e: any) => e.chosenOptionId ?? e.action);
  return { HOST: seenBy('HOST'), GUEST: seenBy('GUEST'), SPEC: seenBy('SPEC') };
}

/** Plays one recorded event as an `act` would, or as the server's turn with its draw injected. */
function playEvent(table: Table, act: any) {
  table.wait(0);
  if (act.chosenOptionId === undefined || act.executingPlayer === 'NONE') table.serverTurn(act.chosenOptionId);
  else {
    const side = viewerOf(act.executingPlayer);
    expect(actErrors(table.view(side), act)).toEqual([]);
    expect(table.choose(side, act.chosenOptionId)).toBe('ok');
  }
  if (act.action === 'PAUSE') table.readyUp();
}

describe.skipIf(!hasSharedData)('drafts played by Captains Mode’s own rules', () => {
  const cases = hasSharedData ? readSharedLines('conformance-public.jsonl') : [];

  test('there are 300', () => expect(cases).toHaveLength(300));

  test.each(cases)('$id agrees at every step', ({ preset, steps, final }) => {
    const table = start(preset);
    for (const step of steps) {
      const open = openTurns(table.draft).map((turn) => turn.index);
      expect(open).toContain(step.turn);
      if (step.accepted) expect(table.legal(step.turn).sort()).toEqual(step.accepted.sort());
      if (step.partnerAccepted) {
        expect(table.legal(open.find((turn) => turn !== step.turn)).sort()).toEqual(step.partnerAccepted.sort());
      }
      if (step.refused) {
        expect(actErrors(table.view(viewerOf(step.refused.executingPlayer)), step.refused)).toEqual(step.refused.codes);
      }

      playEvent(table, { ...step, chosenOptionId: step.chosen });

      if (step.views) expect(views(table)).toEqual(step.views);
      for (const [role, seen] of Object.entries(views(table))) {
        expect(seen.at(-1)).toBe(step.seen?.[role] ?? step.chosen ?? step.action);
      }
    }
    expect(views(table)).toEqual(final);
    expect(table.view('spectator').phase).toBe('finished');
  });
});

describe.skipIf(!hasSharedData)('real drafts', () => {
  const files = hasSharedData ? readdirSync(sharedPath('real')).filter((name) => name.startsWith('draft-')) : [];

  test('there are seven', () => expect(files).toHaveLength(7));

  test.each(files)('%s replays without a refusal, and is written back with the same events', (file) => {
    const recorded = readSharedJson('real', file);
    const events = recorded.events.map(({ civilisation, offset, isRandomlyChosen, ...event }: any) =>
      civilisation ? { executingPlayer: event.player, ...event, chosenOptionId: civilisation.name } : event,
    );
    const table = start(recorded.preset);
    for (const event of events) playEvent(table, event);

    expect(table.view('spectator').phase).toBe('finished');
    expect(writeDraft(table.view('spectator')).events).toMatchObject(events);
  });
});
