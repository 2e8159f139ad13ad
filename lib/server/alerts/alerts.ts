import { micromark } from 'micromark';
import { ALERT_TONES, type Alert } from '@/lib/alert';
import type { Database } from '../db/open-database';
import { withFreshId } from '../ids';

export function addAlert(db: Database, alert: Omit<Alert, 'id' | 'html'> & { markdown: string }): Promise<string> {
  return withFreshId(async (id) => (await db.alert.create({ data: { id, ...alert } })).id);
}

/** False if there is no such alert. */
export async function removeAlert(db: Database, id: string): Promise<boolean> {
  return (await db.alert.deleteMany({ where: { id } })).count > 0;
}

export async function listAlerts(db: Database): Promise<Alert[]> {
  const rows = await db.alert.findMany({ orderBy: { createdAt: 'asc' } });
  return rows.map(({ id, tone, title, markdown, closable }) => ({
    id,
    tone: ALERT_TONES.find((known) => known === tone) ?? 'info',
    title,
    html: micromark(markdown),
    closable,
  }));
}
