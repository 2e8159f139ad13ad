import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useHydrated } from '@/components/preset/use-hydrated';
import { TextField } from '@/components/ui/fields';

interface TimeFieldProps {
  label: string;
  initial: number | null;
  onChange: (time: number | null) => void;
}

/** A date and time in the viewer's own time zone, or nothing. */
export function TimeField({ label, initial, onChange }: TimeFieldProps): ReactNode {
  const t = useTranslations('tournament');
  const hydrated = useHydrated();
  const local = (time: number): string =>
    new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  return (
    <TextField
      key={`${hydrated}`}
      type="datetime-local"
      label={label}
      hint={hydrated && t('timeZone', { zone: Intl.DateTimeFormat().resolvedOptions().timeZone })}
      min="2000-01-02T00:00"
      max="2099-12-30T00:00"
      defaultValue={hydrated && initial !== null ? local(initial) : ''}
      onChange={({ target }) => onChange(target.value ? new Date(target.value).getTime() : null)}
    />
  );
}
