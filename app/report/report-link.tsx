import { EyeOff, Flag, Gavel } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { reviewPath, type REPORTABLE, type Target } from '@/lib/admin/target';
import { getHiding } from '@/lib/server/admin/hiding';
import { currentAdmin } from '@/lib/server/admin/require-admin';
import { services } from '@/lib/server/services';

type Reportable = Target<(typeof REPORTABLE)[number]>;

/** For the foot of a page. An administrator also gets the way to act. */
export async function ReportLink({ kind, id }: Reportable): Promise<ReactNode> {
  const t = await getTranslations('admin.report');
  const look = buttonClass({ variant: 'ghost', size: 'sm' });
  return (
    <div className="flex flex-wrap justify-end gap-1">
      {(await currentAdmin()) && (
        <a href={reviewPath({ kind, id })} className={look}>
          <Gavel aria-hidden />
          {t('moderate')}
        </a>
      )}
      <a href={`/report/${kind}/${id}`} rel="nofollow" className={look}>
        <Flag aria-hidden />
        {t('link')}
      </a>
    </div>
  );
}

/** Tells an administrator that nobody else can see this page. */
export async function HiddenNotice(target: Reportable): Promise<ReactNode> {
  if (!(await currentAdmin()) || !(await getHiding(services().db, target))) return null;
  const t = await getTranslations('admin.hidden');
  return (
    <a href={reviewPath(target)} className={buttonClass({ variant: 'danger' })}>
      <EyeOff aria-hidden />
      {t('isHidden')}
    </a>
  );
}
