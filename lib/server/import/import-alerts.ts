import { readAlerts } from '@/lib/captains-mode/stored/read-site-files';
import type { Database } from '../db/open-database';
import { hashToken } from '../tokens';
import { commitBatch } from './commit-batch';
import type { OldFolder } from './old-folder';
import type { Report } from './report';

const FILE = 'alerts.json';

export async function importAlerts(db: Database, folder: OldFolder, report: Report): Promise<void> {
  if (!folder.has(FILE)) return;
  const alerts = report.attempt('alerts', FILE, () => readAlerts(folder.read(FILE).json)) ?? [];
  const now = Date.now();
  for (const [index, alert] of alerts.entries()) {
    // They have no ids. One made from the text finds an alert again, also after it has been edited here.
    const id = `old${hashToken(JSON.stringify(alert)).replace(/\W/g, '').slice(0, 10)}`;
    const outcome = await commitBatch(db, async (tx) => {
      if (await tx.alert.findUnique({ where: { id } })) return 'present';
      await tx.alert.create({ data: { id, ...alert, createdAt: new Date(now + index) } });
      return 'added';
    });
    report.count('alerts', outcome);
  }
}
