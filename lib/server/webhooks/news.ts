import { createTranslator } from 'next-intl';
import { DISCORD_LIMIT, plainInDiscord } from '@/lib/share/discord-summary';
import { groupLetter } from '@/lib/tournament/format';
import type { Happening } from '@/lib/tournament/happening';
import { seriesFrom } from '@/lib/tournament/replay';
import { outcomeOf } from '@/lib/tournament/series';
import { otherSlot, type Pair } from '@/lib/tournament/slot';
import type { MatchView } from '@/lib/tournament/views';
import { messages } from '@/messages/en';
import type { Database } from '../db/open-database';
import { getStoredMatch } from '../matches/get-match';

const words = createTranslator({ locale: 'en-GB', messages });

/** What to say of one line of the log, or null. It is made of names, scores and public addresses alone. */
export async function newsOf(db: Database, happening: Happening, publicUrl: string): Promise<string | null> {
  const { event, matchId, seq } = happening;
  if (event.type === 'champion')
    return event.entrantId && words('webhook.post.champion', { name: await nameOf(db, event.entrantId) });
  const match = matchId && (await getStoredMatch(db, matchId));
  if (!match) return null;
  const series = seriesFrom(match.log.filter((line) => line.seq <= seq));
  if (!series.sides) return null;
  const names = { a: await nameOf(db, series.sides.a), b: await nameOf(db, series.sides.b) };
  const { name, number } = match.round;
  const place = match.group
    ? words('tournament.groupRound', { group: groupLetter(match.group), number })
    : words('tournament.round', { name, number });
  const text = sentenceOf(happening, match, names, outcomeOf(series) !== null);
  return text && `${text}\n${place} · ${publicUrl}/match/${match.id}`;
}

function sentenceOf(
  { event, seq }: Happening,
  { log, rules }: MatchView,
  names: Pair<string>,
  isOver: boolean,
): string | null {
  if (event.type === 'corrected') return isOver ? null : words('webhook.post.reopened', names);
  if (event.type === 'ready') {
    const isPast = log.some((line) => line.seq > seq && ['result', 'voided'].includes(line.event.type));
    return isPast ? null : words('webhook.post.ready', { ...names, bestOf: rules.bestOf });
  }
  if (event.type !== 'result') return null;
  const { winner, score, forfeit } = event.outcome;
  const corrected = `${log.findLast((line) => line.seq < seq)?.event.type === 'corrected'}`;
  if (!winner) return words('webhook.post.bothForfeit', { ...names, corrected });
  const loser = otherSlot(winner);
  const values = { corrected, winner: names[winner], loser: names[loser], won: score[winner], lost: score[loser] };
  return words(forfeit ? 'webhook.post.forfeit' : 'webhook.post.result', values);
}

async function nameOf(db: Database, id: string): Promise<string> {
  return plainInDiscord((await db.entrant.findUnique({ where: { id }, select: { name: true } }))?.name ?? '');
}

export function testMessage(tournament: string): string {
  return headed(tournament, words('webhook.post.test'));
}

/** Packs news into as few messages as hold it, in order, so that a large first round does not flood the channel. */
export function pack(tournament: string, news: string[]): string[] {
  return news.reduce<string[]>((packed, item) => {
    const longer = `${packed.at(-1)}\n\n${item}`;
    const fits = packed.length > 0 && longer.length <= DISCORD_LIMIT;
    return fits ? [...packed.slice(0, -1), longer] : [...packed, headed(tournament, item)];
  }, []);
}

function headed(tournament: string, text: string): string {
  return `### ${plainInDiscord(tournament)}\n${text}`;
}
