'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { SiteAlert } from '@/components/site/site-alert';
import { Button } from '@/components/ui/button';
import { CheckboxField, SelectField, TextAreaField, TextField } from '@/components/ui/fields';
import { alertHtml } from '@/lib/admin/alert-html';
import { ADMIN_LIMITS, type AdminAction } from '@/lib/admin/problem';
import { ALERT_TONES, type Alert } from '@/lib/alert';
import { AdminForm } from './admin-form';

/** `dark` exists for Captains Mode's sake, and looks like `info` here. */
const TONES = ALERT_TONES.filter((tone) => tone !== 'dark');

const BLANK = { title: '', markdown: '', tone: 'info' as Alert['tone'] };

export function AlertForm({ action }: { action: AdminAction }): ReactNode {
  const t = useTranslations('admin.alerts');
  const [alert, setAlert] = useState(BLANK);
  const change = ({ target }: { target: { name: string; value: string } }): void =>
    setAlert({ ...alert, [target.name]: target.value });
  const html = alertHtml(alert.markdown.slice(0, ADMIN_LIMITS.maxText));
  return (
    <AdminForm action={action} onReset={() => setAlert(BLANK)}>
      <div className="grid gap-4 sm:grid-cols-[1fr_12rem]">
        <TextField name="title" label={t('heading')} onChange={change} />
        <SelectField name="tone" label={t('tone')} defaultValue={BLANK.tone} onChange={change}>
          {TONES.map((tone) => (
            <option key={tone} value={tone}>
              {t(`tones.${tone}`)}
            </option>
          ))}
        </SelectField>
      </div>
      <TextAreaField name="markdown" label={t('text')} hint={t('textHint')} rows={4} required onChange={change} />
      <CheckboxField name="closable" label={t('closable')} />
      {html && (
        <section aria-label={t('preview')}>
          <p className="eyebrow mb-2">{t('preview')}</p>
          <SiteAlert alert={{ ...alert, id: 'preview', html, closable: false }} />
        </section>
      )}
      <Button type="submit" variant="primary" className="self-start">
        {t('add')}
      </Button>
    </AdminForm>
  );
}
