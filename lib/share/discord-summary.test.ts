import { expect, test } from 'vitest';
import { preset, Table } from '@/lib/draft/testing/table';
import { DISCORD_LIMIT, discordSummary, plainInDiscord } from './discord-summary';
import { played, times, words } from './testing/drafts';

const URL = 'https://example.org/draft/AbCdE';

test('a summary tells picks, bans, snipes, steals and the decider', () => {
  const turns = ['host ban', 'host pick', 'guest pick', 'guest pick', 'host snipe', 'guest steal', 'none pick'];
  const table = Table.started(preset(turns, 'a b c d e'), { fixedNames: { host: 'Ada', guest: 'Bo' } });
  table.play('host a', 'host b', 'guest c', 'guest d', 'host c', 'guest b', 'server e');
  expect(discordSummary(table.view('spectator'), URL, words)).toBe(
    [
      '**Ada vs Bo**\nTest',
      '**Ada**\nPick: ~~b~~ (stolen)\nBan: a',
      '**Bo**\nPicks: ~~c~~ (sniped), d, b',
      'Decider: e',
      URL,
    ].join('\n\n'),
  );
});

test('a captain’s summary keeps their own hidden pick secret', () => {
  const table = played({ turns: ['host pick hidden', 'guest pick hidden', 'none reveal-all'], taken: 1 });
  expect(JSON.stringify(table.view('host').events)).toContain('Achaemenids');
  expect(discordSummary(table.view('host'), URL, words)).toContain('Live · turn 2 of 3\n\n**Ada**\nPick: Hidden\n');
});

test.each([
  ['@everyone', '@\u200beveryone'],
  ['<@123> <#4>', '\\<@\u200b123\\> \\<\\#4\\>'],
  ['**a**_b_||c||`d`~~e~~\\', '\\*\\*a\\*\\*\\_b\\_\\|\\|c\\|\\|\\`d\\`\\~\\~e\\~\\~\\\\'],
  ['[x](https://a.example)', '\\[x\\](https\\://a.example)'],
  ['discord.gg/abc', 'discord.\u200bgg/abc'],
  ['- a\n# b\u202e', '\\- a \\# b'],
  ['1. Cup', '1\\. Cup'],
  ['Jean-Luc 黑森林', 'Jean-Luc 黑森林'],
])('%j stays text', (name, written) => {
  expect(plainInDiscord(name)).toBe(written);
});

test('the longest draft fits one message, keeps its link and says what is left out', () => {
  const long = '*'.repeat(97);
  const options = Array.from({ length: 120 }, (_, n) => ({ id: `${n}`, name: `${n}${long}`, category: 'default' }));
  const turns = times(30, 'host pick', 'guest pick', 'host ban', 'guest ban');
  const summary = discordSummary(
    played({ turns, options, name: long, host: long, guest: long }).view('spectator'),
    URL,
    words,
  );
  expect(summary.length).toBeLessThanOrEqual(DISCORD_LIMIT);
  expect(summary.match(/, 28 more$/gm)).toHaveLength(4);
  expect(summary.endsWith(URL)).toBe(true);
});
