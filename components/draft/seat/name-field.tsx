import { Dices } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { MAX_NAME_LENGTH } from '@/lib/limits';

export function NameField({ value, onChange }: { value: string; onChange: (name: string) => void }): ReactNode {
  const t = useTranslations('draft.join');

  function drawName(): void {
    const others = t('historicalNames')
      .split('|')
      .filter((name) => name !== value);
    onChange(others[Math.floor(Math.random() * others.length)] ?? value);
  }

  return (
    <div className="flex flex-1 basis-52 items-end gap-1">
      <TextField
        label={t('name')}
        required
        pattern=".*\S.*"
        maxLength={MAX_NAME_LENGTH}
        autoComplete="nickname"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="flex-1"
      />
      <Button size="icon" aria-label={t('historical')} title={t('historical')} onClick={drawName} className="size-10!">
        <Dices aria-hidden />
      </Button>
    </div>
  );
}
