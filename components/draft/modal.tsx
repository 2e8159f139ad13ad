import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useId, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';

interface ModalProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

const open = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

/** Open for as long as it is rendered. Close it with a `method="dialog"` form, which gives the focus back. */
export function Modal({ title, onClose, children }: ModalProps): ReactNode {
  const t = useTranslations('draft');
  const titleId = useId();
  return (
    <dialog
      ref={open}
      aria-labelledby={titleId}
      onClose={onClose}
      className="m-auto flex w-md max-w-[calc(100vw-1.5rem)] flex-col gap-4 rounded-md border border-gold/60 bg-panel p-5 text-sm text-ink shadow-panel backdrop:bg-black/55"
    >
      <h2 id={titleId} className="pr-8 font-display text-lg font-bold">
        {title}
      </h2>
      {children}
      <form method="dialog" className="absolute top-3 right-3">
        <Button type="submit" variant="ghost" size="icon" aria-label={t('close')}>
          <X aria-hidden />
        </Button>
      </form>
    </dialog>
  );
}
