import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AdminForm } from '@/components/admin/admin-form';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Panel } from '@/components/ui/panel';
import { getMaintenance } from '@/lib/server/admin/maintenance';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { services } from '@/lib/server/services';
import { switchMaintenance } from '../actions';
import { SectionHeader, titled } from '../section';

export const generateMetadata = titled('maintenance');

export default async function MaintenancePage(): Promise<ReactNode> {
  await requireAdmin();
  const t = await getTranslations('admin.maintenance');
  const { db, lobby } = services();
  const on = (await getMaintenance(db)) !== null;
  const { live } = await lobby.list();
  return (
    <>
      <SectionHeader section="maintenance" />
      <Panel title={t(on ? 'isOn' : 'isOff')} description={t('live', { count: live.length })}>
        <AdminForm action={switchMaintenance} fields={{ to: on ? 'off' : 'on' }}>
          {!on && <TextField name="note" label={t('note')} hint={t('noteHint')} />}
          <Button type="submit" variant={on ? 'primary' : 'danger'} className="self-start">
            {t(on ? 'turnOff' : 'turnOn')}
          </Button>
        </AdminForm>
      </Panel>
    </>
  );
}
