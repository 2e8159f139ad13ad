import { useTranslations } from 'next-intl';
import Form from 'next/form';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { SelectField } from '@/components/ui/fields';

interface VersionChooserProps {
  id: string;
  from: number;
  to: number;
  versions: { number: number; createdAt: Date }[];
}

export function VersionChooser({ id, versions, ...chosen }: VersionChooserProps): ReactNode {
  const t = useTranslations('library');
  return (
    <Form action={`/preset/${id}/compare`} prefetch={false} scroll={false} className="flex flex-wrap items-end gap-3">
      {(['from', 'to'] as const).map((end) => (
        <SelectField
          key={`${end} ${chosen[end]}`}
          name={end}
          label={t(`compare.${end}`)}
          defaultValue={chosen[end]}
          className="w-full sm:w-56"
        >
          {versions.map(({ number, createdAt }) => (
            <option key={number} value={number}>
              {t('versions.entry', { number, date: createdAt })}
            </option>
          ))}
        </SelectField>
      ))}
      <Button type="submit">{t('compare.action')}</Button>
    </Form>
  );
}
