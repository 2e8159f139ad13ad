import { clsx } from 'clsx';
import { Dices } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { memo, useMemo, type ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import type { Obstacle } from '@/lib/draft/refusal';
import type { Option } from '@/lib/preset/preset';
import { RANDOM } from '@/lib/preset/reserved-ids';

/** Too long for a small tile, as "Achämeniden" and "Bizantyjczycy" are. */
const LONG_WORD = /\p{L}{11}/u;

interface OptionTileProps {
  /** Absent on the tile that asks for a random draw. */
  option?: Option;
  label: string;
  obstacle?: Obstacle | null;
  /** Filtered out. It stays in the page, because drawing hundreds of tiles anew would slow typing. */
  hidden: boolean;
  checked: boolean;
  /** Enter in the filter would select it. */
  suggested?: boolean;
  /** Absent for those who only look. */
  onSelect?: (id: string) => void;
}

export const OptionTile = memo(function OptionTile(props: OptionTileProps): ReactNode {
  const { option, label, obstacle, hidden, checked, suggested, onSelect } = props;
  const t = useTranslations('draft');
  const reason = obstacle ? t(`refusals.${obstacle}`) : undefined;
  const art = useMemo(
    () =>
      option ? (
        <OptionArt option={option} className="size-full" />
      ) : (
        <Dices aria-hidden className="size-3/4 text-gold" />
      ),
    [option],
  );
  const Tag = onSelect ? 'label' : 'div';
  return (
    <Tag
      hidden={hidden}
      title={reason ? t('options.withReason', { option: label, reason }) : label}
      className={clsx(
        'relative flex min-w-0 flex-col items-center gap-0.5 rounded-sm border py-0.5 select-none',
        checked ? 'border-gold bg-gold/15' : suggested ? 'border-dashed border-gold' : 'border-transparent',
        onSelect && 'hover:bg-raised has-focus-visible:outline-2',
      )}
    >
      {onSelect && (
        <input
          type="radio"
          name="option"
          title={reason}
          checked={checked}
          onChange={() => onSelect(option?.id ?? RANDOM)}
          className="absolute inset-0 z-1 size-full cursor-pointer opacity-0 max-lg:scroll-my-32"
        />
      )}
      <span className={clsx('grid size-(--art) place-items-center', obstacle && 'opacity-25 grayscale')}>{art}</span>
      <span
        className={clsx(
          '-mx-px line-clamp-2 self-stretch text-center',
          LONG_WORD.test(label) && 'text-[0.9em] hyphens-auto',
          obstacle ? 'text-muted line-through' : 'font-medium',
        )}
      >
        {label}
        {obstacle && <span className="sr-only"> ({t('options.unavailable')})</span>}
      </span>
    </Tag>
  );
});
