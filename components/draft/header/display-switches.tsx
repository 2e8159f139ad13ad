import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { IconStyleSwitch } from '@/components/emblem/icon-style';
import { CheckboxField } from '@/components/ui/fields';
import { SWITCHES, type Display } from '@/lib/draft/room-address';
import { changeAddress } from '../address';

export function DisplaySwitches({ display }: { display: Display }): ReactNode {
  const t = useTranslations('draft.display');
  // The router follows the address a moment later, and a box must not lag behind its click.
  const [switches, setSwitches] = useState(display);
  return (
    <>
      {SWITCHES.map((name) => (
        <CheckboxField
          key={name}
          label={t(name)}
          checked={switches[name]}
          onChange={({ target: { checked } }) => {
            setSwitches({ ...switches, [name]: checked });
            changeAddress({ [name]: checked ? 'true' : null });
          }}
        />
      ))}
      <IconStyleSwitch />
      <p className="text-xs text-muted">{t('inAddress')}</p>
    </>
  );
}
