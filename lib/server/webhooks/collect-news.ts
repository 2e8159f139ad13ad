import { setImmediate as breathe } from 'node:timers/promises';
import type { Database } from '../db/open-database';
import { listHappenings } from '../tournaments/list-happenings';
import { newsOf, pack } from './news';

const PAGE = 100;

/**
 * Turns what is new in the tournament's log into waiting messages. The log is written in the commit of each change, and
 * the cursor moves in the commit of the messages, so nothing is missed or queued twice, whoever dies or races.
 */
export async function collectNews(db: Database, tournamentId: string, publicUrl: string): Promise<void> {
  for (;;) {
    const include = { tournament: { select: { name: true, version: true } } };
    const webhook = await db.webhook.findUnique({ where: { tournamentId }, include });
    if (!webhook || webhook.cursor >= webhook.tournament.version) return;
    const { cursor, onReady, onResult, tournament } = webhook;
    const page = await listHappenings(db, tournamentId, {
      types: [
        ...(onReady ? (['ready'] as const) : []),
        ...(onResult ? (['result', 'corrected', 'champion'] as const) : []),
      ],
      after: cursor,
      before: tournament.version,
      order: 'asc',
      take: PAGE,
    });
    const news: string[] = [];
    for (const happening of page) {
      const item = await newsOf(db, happening, publicUrl);
      if (item) news.push(item);
      await breathe();
    }
    const data = { cursor: page[PAGE - 1]?.seq ?? tournament.version };
    await db.$transaction(async (tx) => {
      if ((await tx.webhook.updateMany({ where: { tournamentId, cursor }, data })).count === 0) return;
      await tx.webhookMessage.createMany({
        data: pack(tournament.name, news).map((content) => ({ tournamentId, content })),
      });
    });
  }
}
