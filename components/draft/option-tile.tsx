import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

interface OptionTileProps {
  label: string;
  /** Why the option cannot be chosen, if it cannot. */
  obstacle?: string;
  /** Absent for the audience, who only look. */
  radio?: { checked: boolean; onSelect: () => void };
  /** The picture. */
  children: ReactNode;
}

export function OptionTile({ label, obstacle, radio, children }: OptionTileProps): ReactNode {
  const t = useTranslations('draft.options');
  const Tag = radio ? 'label' : 'div';
  return (
    <Tag
      title={obstacle ? `${label}: ${obstacle}` : label}
      className={clsx(
        'relative flex min-w-0 flex-col items-center gap-0.5 rounded-sm border border-transparent py-0.5 select-none',
        radio &&
          'cursor-pointer hover:bg-raised has-checked:border-gold has-checked:bg-gold/15 has-focus-visible:outline-2',
      )}
    >
      {radio && (
        <input
          type="radio"
          name="option"
          checked={radio.checked}
          onChange={radio.onSelect}
          className="absolute inset-0 z-1 size-full cursor-pointer scroll-my-28 opacity-0"
        />
      )}
      <span className={clsx('grid aspect-square w-2/3 place-items-center', obstacle && 'opacity-25 grayscale')}>
        {children}
      </span>
      <span className={clsx('line-clamp-2 w-full text-center', obstacle ? 'text-muted line-through' : 'font-medium')}>
        {label}
        {obstacle && <span className="sr-only"> ({t('unavailable')})</span>}
      </span>
    </Tag>
  );
}
