import type { Stop } from '@/lib/webhooks/webhook';
import type { Database } from '../db/open-database';
import { postMessage, TIMEOUT_MS, type Delivery } from './post-message';

/** If its process dies, a claim ends by itself after this long. */
const CLAIM_MS = 3 * TIMEOUT_MS;
const FIRST_RETRY_MS = 1000;
/** With each wait twice the last, that is a little over an hour. */
const MAX_FAILURES = 13;

/** Sends the oldest waiting message if it is due. Gives the time at which to come back, or null if nothing waits. */
export async function deliverNext(db: Database, origin: string, tournamentId: string): Promise<number | null> {
  // Read in this order, a message that a rival has sent meanwhile comes with a claim that is out of date.
  const webhook = await db.webhook.findUnique({ where: { tournamentId } });
  const message = await db.webhookMessage.findFirst({ where: { tournamentId }, orderBy: { id: 'asc' } });
  if (!webhook || webhook.stopped || !message) return null;
  if (webhook.dueAt.getTime() > Date.now()) return webhook.dueAt.getTime();

  const claim = webhook.claim + 1;
  const { count } = await db.webhook.updateMany({
    where: { tournamentId, claim: webhook.claim, dueAt: webhook.dueAt },
    data: { claim, dueAt: new Date(Date.now() + CLAIM_MS) },
  });
  if (count === 0) return Date.now();

  const delivery = await postMessage(origin, webhook, message.content);
  const { waitMs, ...state } = afterDelivery(delivery, webhook.failures);
  const dueAt = new Date(Date.now() + waitMs);
  await db.$transaction(async (tx) => {
    if (delivery.outcome === 'sent') await tx.webhookMessage.deleteMany({ where: { id: message.id } });
    await tx.webhook.updateMany({ where: { tournamentId, claim }, data: { ...state, dueAt } });
    if (delivery.outcome === 'limited' && delivery.global)
      await tx.webhook.updateMany({ where: { dueAt: { lt: dueAt } }, data: { dueAt } });
  });
  return Date.now();
}

function afterDelivery(
  delivery: Delivery,
  failures: number,
): { waitMs: number; failures?: number; stopped?: Stop; lastSentAt?: Date } {
  switch (delivery.outcome) {
    case 'sent':
      return { waitMs: delivery.waitMs, failures: 0, lastSentAt: new Date() };
    case 'limited':
      return { waitMs: delivery.waitMs };
    case 'failed':
      if (failures + 1 >= MAX_FAILURES) return { waitMs: 0, stopped: 'unreachable' };
      return { waitMs: FIRST_RETRY_MS * 2 ** failures, failures: failures + 1 };
    case 'gone':
    case 'refused':
      return { waitMs: 0, stopped: delivery.outcome };
  }
}
