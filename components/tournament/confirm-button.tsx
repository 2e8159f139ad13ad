'use client';

import { useTranslations } from 'next-intl';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';

interface ConfirmButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  /** What will happen, shown between the first click and the second. */
  warning: string;
  onConfirm: () => void;
}

export function ConfirmButton({ warning, onConfirm, ...button }: ConfirmButtonProps): ReactNode {
  const t = useTranslations('tournament.confirm');
  const [asking, setAsking] = useState(false);
  if (!asking) return <Button {...button} onClick={() => setAsking(true)} />;
  return (
    <div
      role="group"
      aria-label={warning}
      className="w-full space-y-3 rounded-sm border border-warning/50 bg-warning/8 p-3 text-sm"
    >
      <p>{warning}</p>
      <div className="flex flex-wrap gap-2">
        <Button size="sm" autoFocus onClick={() => setAsking(false)}>
          {t('no')}
        </Button>
        <Button
          size="sm"
          variant="danger"
          disabled={button.disabled}
          onClick={(event) => {
            // The second half of a double click on the first button may land here.
            if (event.detail > 1) return;
            setAsking(false);
            onConfirm();
          }}
        >
          {t('yes')}
        </Button>
      </div>
    </div>
  );
}
