import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SelectField } from '@/components/ui/fields';
import { VISIBILITIES, type Visibility } from '@/lib/library/details';

interface VisibilityFieldProps {
  value: Visibility;
  onChange: (visibility: Visibility) => void;
  className?: string;
}

/** Asked at a preset's first save. Afterwards it is changed on the preset's page. */
export function VisibilityField({ value, onChange, className }: VisibilityFieldProps): ReactNode {
  const t = useTranslations('presets.visibility');
  return (
    <SelectField
      label={t('label')}
      value={value}
      onChange={({ target }) => onChange(VISIBILITIES[target.selectedIndex] ?? value)}
      className={className}
    >
      {VISIBILITIES.map((visibility) => (
        <option key={visibility} value={visibility}>
          {t(visibility)}
        </option>
      ))}
    </SelectField>
  );
}
