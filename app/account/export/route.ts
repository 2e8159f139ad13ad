import { redirect } from 'next/navigation';
import { requireSession } from '@/lib/server/accounts/current-user';
import { exportUser } from '@/lib/server/accounts/export-user';
import { services } from '@/lib/server/services';

export async function GET(): Promise<Response> {
  const { id, fresh } = await requireSession('/account');
  if (!fresh) redirect('/account');
  const { db, settings } = services();
  return new Response(JSON.stringify(await exportUser(db, id, settings.publicUrl), null, 2), {
    headers: {
      'Content-Type': 'application/json; charset=utf-8',
      'Content-Disposition': 'attachment; filename="town-center-account.json"',
      'Cache-Control': 'private, no-store',
    },
  });
}
