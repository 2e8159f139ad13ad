import type { Actor } from '@/lib/admin/act';
import { paged, type Paged } from '@/lib/admin/paging';
import { DONE, textProblem, type Outcome } from '@/lib/admin/problem';
import type { NamedTarget, Target, TargetKind } from '@/lib/admin/target';
import type { Database } from '../db/open-database';
import { findTarget } from './find-target';
import { recordAct } from './record-act';

export const REPORT_STATUSES = ['open', 'resolved', 'dismissed'] as const;
export type ReportStatus = (typeof REPORT_STATUSES)[number];

interface Report {
  id: number;
  target: NamedTarget;
  message: string;
  /** Null for a visitor, or an account that has gone. */
  reporter: string | null;
  createdAt: Date;
}

/** What the reporter cannot see is not found. */
export async function fileReport(
  db: Database,
  { target, message, reporterId }: { target: Target; message: string; reporterId?: string },
): Promise<Outcome> {
  const problem = textProblem(message);
  if (problem) return { problem };
  const found = await findTarget(db, target);
  if (!found?.shown) return { problem: 'not-found' };
  const { kind, id: targetId, name } = found;
  await db.report.create({ data: { kind, targetId, name, message: message.trim(), reporterId } });
  return DONE;
}

/** The open ones are a queue, the oldest first. The others have the newest first. */
export function listReports(db: Database, status: ReportStatus, page = 1): Promise<Paged<Report>> {
  return paged(page, async (range) => {
    const rows = await db.report.findMany({
      ...range,
      where: { status },
      orderBy: { id: status === 'open' ? 'asc' : 'desc' },
      include: { reporter: { select: { name: true } } },
    });
    return rows.map(({ id, kind, targetId, name, message, reporter, createdAt }) => ({
      ...{ id, message, createdAt },
      target: { kind: kind as TargetKind, id: targetId, name },
      reporter: reporter?.name ?? null,
    }));
  });
}

export async function closeReport(
  db: Database,
  actor: Actor,
  id: number,
  status: Exclude<ReportStatus, 'open'>,
): Promise<Outcome> {
  // The database would answer a number that is no 32-bit integer with an error.
  if (id !== (id | 0)) return { problem: 'not-found' };
  return db.$transaction(async (tx): Promise<Outcome> => {
    const [report] = await tx.report.updateManyAndReturn({ where: { id, status: 'open' }, data: { status } });
    if (!report) return { problem: 'already-closed' };
    await recordAct(tx, actor, { type: `report-${status}`, subject: report.name });
    return DONE;
  });
}
