import { may } from '@/lib/tournament/roles';
import { parseWebhookAddress } from '@/lib/webhooks/address';
import {
  webhookCommand,
  type Stop,
  type WebhookCommand,
  type WebhookRefusal,
  type WebhookReply,
  type WebhookStatus,
} from '@/lib/webhooks/webhook';
import type { Database } from '../db/open-database';
import { accessTo, type Visitor } from '../tournaments/access';
import { loadTournament, type StoredTournament } from '../tournaments/stored';
import { testMessage } from './news';

const RUNNING = { stopped: null, failures: 0 };

/** Everything that organisers can do with their webhook. Wake the courier afterwards. `input` is not trusted. */
export async function runWebhookCommand(
  db: Database,
  tournamentId: string,
  visitor: Visitor,
  input: WebhookCommand,
): Promise<WebhookReply> {
  const { data: command } = webhookCommand.safeParse(input);
  if (!command) return { ok: false, refusal: 'bad-request' };
  const tournament = await loadTournament(db, tournamentId);
  if (!tournament || tournament.standalone || !may(await accessTo(db, tournamentId, visitor), 'manage'))
    return { ok: false, refusal: 'not-allowed' };
  const refusal = await run(db, tournament, command);
  return refusal ? { ok: false, refusal } : { ok: true, status: await statusOf(db, tournamentId) };
}

async function run(
  db: Database,
  tournament: StoredTournament,
  command: WebhookCommand,
): Promise<WebhookRefusal | null> {
  const where = { tournamentId: tournament.id };
  switch (command.type) {
    case 'status':
      return null;
    case 'remove':
      await db.webhook.deleteMany({ where });
      return null;
    case 'test':
      return db.$transaction(async (tx) => {
        if ((await tx.webhook.updateMany({ where, data: RUNNING })).count === 0) return 'no-webhook';
        const data = { ...where, content: testMessage(tournament.name) };
        if ((await tx.webhookMessage.count({ where: data })) === 0) await tx.webhookMessage.create({ data });
        return null;
      });
    case 'save': {
      const topics = { onReady: command.onReady, onResult: command.onResult };
      if (command.address.trim() === '')
        return (await db.webhook.updateMany({ where, data: topics })).count === 0 ? 'bad-address' : null;
      const address = parseWebhookAddress(command.address);
      if (!address) return 'bad-address';
      const fresh = { ...address, ...RUNNING, dueAt: new Date(), lastSentAt: null };
      // A new claim keeps the fate of an attempt at the old address from being put down to this one.
      const { hookId, token, threadId } = address;
      await db.webhook.updateMany({
        where: { ...where, OR: [{ hookId: { not: hookId } }, { token: { not: token } }, { stopped: { not: null } }] },
        data: { ...fresh, claim: { increment: 1 } },
      });
      await db.webhook.upsert({
        where,
        create: { ...where, ...fresh, ...topics, cursor: tournament.version },
        update: { ...topics, threadId },
        select: { tournamentId: true },
      });
      return null;
    }
  }
}

async function statusOf(db: Database, tournamentId: string): Promise<WebhookStatus | null> {
  const row = await db.webhook.findUnique({ where: { tournamentId } });
  return (
    row && {
      ending: row.hookId.slice(-4),
      onReady: row.onReady,
      onResult: row.onResult,
      waiting: await db.webhookMessage.count({ where: { tournamentId } }),
      retrying: row.failures > 0,
      stopped: row.stopped as Stop | null,
      lastSentAt: row.lastSentAt?.getTime() ?? null,
    }
  );
}
