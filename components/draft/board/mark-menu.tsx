import { Check, Crown, Skull } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Modal } from '../modal';

const SYMBOLS = { crown: Crown, skull: Skull, tick: Check };
const MARKS = [...Object.keys(SYMBOLS), ...'123456789'];

function MarkSign({ mark }: { mark: string }): ReactNode {
  const t = useTranslations('draft.marks');
  if (!Object.hasOwn(SYMBOLS, mark)) return mark;
  const symbol = mark as keyof typeof SYMBOLS;
  const Icon = SYMBOLS[symbol];
  return <Icon role="img" aria-label={t(symbol)} className="size-4" />;
}

export function MarkBadge({ mark }: { mark: string }): ReactNode {
  return (
    <span className="pointer-events-none absolute top-0.5 left-0.5 grid size-6 animate-land place-items-center rounded-full bg-gilt text-sm font-bold text-on-gilt shadow-panel">
      <MarkSign mark={mark} />
    </span>
  );
}

interface MarkMenuProps {
  label: string;
  onMark: (mark: string) => void;
  onClose: () => void;
}

export function MarkMenu({ label, onMark, onClose }: MarkMenuProps): ReactNode {
  const t = useTranslations('draft.marks');
  return (
    <Modal title={t('open', { option: label })} onClose={onClose}>
      <form method="dialog" className="grid grid-cols-6 gap-2">
        {MARKS.map((mark) => (
          <Button key={mark} type="submit" onClick={() => onMark(mark)} className="px-0!">
            <MarkSign mark={mark} />
          </Button>
        ))}
        <Button type="submit" onClick={() => onMark('')} className="col-span-full">
          {t('clear')}
        </Button>
      </form>
      <p className="text-xs text-muted">{t('local')}</p>
    </Modal>
  );
}
