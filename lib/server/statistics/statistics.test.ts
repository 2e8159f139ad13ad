import { expect, test } from 'vitest';
import { writeCsv } from '@/lib/csv';
import { likelyRange } from '@/lib/statistics/statistics';
import { statisticsTable } from '@/lib/statistics/table';
import type { GameInput } from '@/lib/tournament/match-commands';
import { SLOTS, type Slot } from '@/lib/tournament/slot';
import { dice } from '@/lib/tournament/testing/dice';
import { pinned, playDraft } from '../overlay/testing/drafting';
import { ok, testHub, testTournament } from '../tournaments/testing/world';
import { getStatistics } from './get-statistics';

const PRESETS = {
  map: {
    turns: ['host ban', 'guest ban', 'host pick', 'guest pick', 'none pick'],
    options: 'Arabia Arena Nomad Oasis Islands =1+1',
  },
  civ: {
    turns: [
      ...['none ban', 'host ban hidden', 'guest ban hidden', 'none reveal-all'].map((turn) => `${turn} exclusive`),
      ...['host', 'guest', 'host', 'guest'].map((side) => `${side} pick exclusive`),
      'host snipe',
    ],
    options: 'Franks Goths Huns Celts Turks',
  },
};
const KINDS = ['map', 'civ'] as const;

/** What the test did in one match, written down as it did it. */
interface Sheet {
  round: string;
  host: Slot;
  drafts: Partial<Record<'map' | 'civ', string[]>>;
  games: GameInput[];
}

/** Shares no code with the statistics, and reads nothing from the database. */
function plainCount(sheets: Sheet[], kind: 'map' | 'civ') {
  const turns = PRESETS[kind].turns.filter((turn) => !turn.includes('reveal'));
  const drafted = sheets.filter((sheet) => sheet.drafts[kind]);
  const chosenIn = (sheet: Sheet, id: string, turn: RegExp) =>
    (sheet.drafts[kind] ?? []).some((option, index) => option === id && turn.test(turns[index]!));
  const rows = PRESETS[kind].options.split(' ').map((id) => {
    const results: (boolean | null)[] = [];
    for (const sheet of sheets) {
      for (const { map, civs, winner } of sheet.games) {
        if (kind === 'civ') {
          for (const slot of SLOTS)
            if (civs[slot][0] === id) results.push(civs.a[0] === civs.b[0] ? null : winner === slot);
        } else if (map === id) {
          if (chosenIn(sheet, id, /^host pick/)) results.push(winner === sheet.host);
          else results.push(chosenIn(sheet, id, /^guest pick/) ? winner !== sheet.host : null);
        }
      }
    }
    const drafts = (action: string) =>
      drafted.filter((sheet) => chosenIn(sheet, id, RegExp(`^(host|guest) ${action}`))).length;
    const counts = {
      offered: drafted.length,
      picked: drafts('pick'),
      banned: drafts('ban'),
      sniped: drafts('snipe'),
      played: results.length,
      decided: results.filter((result) => result !== null).length,
      won: results.filter(Boolean).length,
    };
    return [id, counts] as const;
  });
  const options = Object.fromEntries(rows.filter(([, { offered, played }]) => offered + played > 0));
  return { drafts: drafted.length, games: sheets.flatMap((sheet) => sheet.games).length, options };
}

async function event(entrants: number, listed = true) {
  const hub = await testHub();
  const roll = dice(7);
  const any = <T>(list: readonly T[]) => list[roll(list.length)]!;
  const [map, civ] = await Promise.all(KINDS.map((kind) => pinned(hub.db, PRESETS[kind].turns, PRESETS[kind].options)));
  const rules = { bestOf: 3, presets: { map: map!, civ: civ! } };
  const cup = await testTournament(hub, entrants, { listed, hostRule: 'toss', rules });
  const sheets = new Map<string, Sheet>();

  const newGame = (winner: Slot, maps: string[]): GameInput => {
    const civ = () => [any(PRESETS.civ.options.split(' '))];
    return { map: any(maps), civs: { a: civ(), b: civ() }, winner };
  };
  async function draft(id: string, kind: 'map' | 'civ', turns = Infinity) {
    const { drafts, round, host } = await cup.match(id);
    const sheet = sheets.get(id) ?? { round: round.key, host: host!, drafts: {}, games: [] };
    const chosen = await playDraft(hub, drafts[kind]!.id, { turns, choose: any });
    if (turns === Infinity && listed) sheet.drafts[kind] = chosen;
    sheets.set(id, sheet);
  }
  async function result(id: string, winners: string) {
    const games = [...winners].map((winner) => newGame(winner as Slot, sheets.get(id)!.drafts.map!.slice(2)));
    await cup.rule(id, { games, ruling: null });
    sheets.get(id)!.games = games;
  }
  async function check() {
    for (const round of [null, ...(await cup.view()).rounds.map(({ key }) => key)]) {
      const statistics = (await getStatistics(hub, cup.id, round))!;
      for (const kind of KINDS) {
        const options = Object.fromEntries(
          statistics[kind].options.map(({ option, ...counts }) => [option.id, counts]),
        );
        const counted = [...sheets.values()].filter((sheet) => !round || sheet.round === round);
        expect({ ...statistics[kind], options }, `${kind} ${round}`).toEqual(plainCount(counted, kind));
      }
    }
    return (await getStatistics(hub, cup.id, null))!;
  }
  return { hub, cup, sheets, draft, result, check, ids: (await cup.view()).matches.map(({ id }) => id) };
}

test('the statistics equal a plain count, also after a redraft and a correction', async () => {
  const { cup, sheets, draft, result, check, ids } = await event(8);
  for (const [index, id] of ids.slice(0, 6).entries()) {
    for (const kind of KINDS) await draft(id, kind);
    await result(id, ['aa', 'aba', 'bab', 'abb'][index % 4]!);
  }
  const final = ids[6]!;
  await draft(final, 'map');
  await draft(final, 'civ', 2);
  const whole = await check();
  expect([whole.map.drafts, whole.civ.drafts, whole.games]).toEqual([7, 6, 16]);
  expect(whole.civ.options.some(({ played, decided }) => decided < played)).toBe(true);

  await ok(cup.inMatch(final, { type: 'redraft', kind: 'map', draftId: (await cup.match(final)).drafts.map!.id }));
  sheets.delete(final);
  expect((await check()).map.drafts).toBe(6);
  for (const kind of KINDS) await draft(final, kind);
  await result(final, 'aa');
  await check();

  // The other side wins the first quarter-final, which voids its semi-final and the final.
  await result(ids[0]!, 'bab');
  for (const id of [ids[4]!, final]) sheets.delete(id);
  expect((await check()).games).toBe(15);
});

test('a game counts only once it is confirmed, and a private draft never', async () => {
  const { hub, cup, sheets, draft, check, ids } = await event(2, false);
  const id = ids[0]!;
  for (const kind of KINDS) await draft(id, kind);
  const { revision, drafts } = await cup.match(id);
  const { kept } = drafts.civ!.left!;
  const game = {
    map: drafts.map!.left!.kept.a[0]!.id,
    civs: { a: [kept.a[0]!.id], b: [kept.b[0]!.id] },
    winner: 'a' as const,
  };
  await ok(cup.inMatch(id, { type: 'report', revision, game }, await cup.captain('P1')));
  expect((await check()).games).toBe(0);
  await ok(cup.inMatch(id, { type: 'confirm', revision, game }, await cup.captain('P2')));
  sheets.get(id)!.games.push(game);
  expect(await check()).toMatchObject({ games: 1, map: { drafts: 0 }, civ: { drafts: 0 } });
  expect([await getStatistics(hub, cup.id, 'upper-9'), await getStatistics(hub, 'nothing', null)]).toEqual([
    null,
    null,
  ]);
});

test('the export has a row for each option, and keeps a formula as text', async () => {
  const { draft, check, ids } = await event(2);
  await draft(ids[0]!, 'map');
  const lines = writeCsv(statisticsTable(await check()))
    .trim()
    .split('\r\n');
  expect(lines[0]).toBe('kind,round,id,name,offered,picked,banned,sniped,played,decided,won,pickRate,banRate,winRate');
  expect(lines).toHaveLength(7);
  expect(lines.filter((line) => line.endsWith(',1,1,0,0,0,0,0,1,0,'))).toHaveLength(2);
  expect(lines.join('\n')).toContain(`map,all,"'=1+1","'=1+1",1,`);
});

test('the likely range is Wilson’s', () => {
  const ranges = [likelyRange(5, 10), likelyRange(0, 10)].flat();
  expect(ranges.map((end) => end.toFixed(3))).toEqual(['0.237', '0.763', '0.000', '0.278']);
});
