import type { Actor } from '@/lib/admin/act';
import { alertHtml } from '@/lib/admin/alert-html';
import { ALERT_TONES, type Alert } from '@/lib/alert';
import { recordAct } from '../admin/record-act';
import type { Database } from '../db/open-database';
import { withFreshId } from '../ids';

type NewAlert = Omit<Alert, 'id' | 'html'> & { markdown: string };

export function addAlert(db: Database, alert: NewAlert, actor: Actor = 'command-line'): Promise<string> {
  return withFreshId((id) =>
    db.$transaction(async (tx) => {
      await tx.alert.create({ data: { id, ...alert } });
      await recordAct(tx, actor, { type: 'alert-added', subject: alert.title ?? id, detail: alert.markdown });
      return id;
    }),
  );
}

/** False if there is no such alert. */
export function removeAlert(db: Database, id: string, actor: Actor = 'command-line'): Promise<boolean> {
  return db.$transaction(async (tx) => {
    const alert = await tx.alert.findUnique({ where: { id } });
    if (!alert || (await tx.alert.deleteMany({ where: { id } })).count === 0) return false;
    await recordAct(tx, actor, { type: 'alert-removed', subject: alert.title ?? id, detail: alert.markdown });
    return true;
  });
}

export async function listAlerts(db: Database): Promise<Alert[]> {
  const rows = await db.alert.findMany({ orderBy: { createdAt: 'asc' } });
  return rows.map(({ id, tone, title, markdown, closable }) => ({
    id,
    tone: ALERT_TONES.find((known) => known === tone) ?? 'info',
    title,
    html: alertHtml(markdown),
    closable,
  }));
}
