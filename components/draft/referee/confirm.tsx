import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Modal } from '../modal';
import type { DeskProps } from './desk';

export interface DialogProps extends Omit<DeskProps, 'live'> {
  onClose: () => void;
}

interface ConfirmProps {
  title: string;
  action: string;
  grave?: boolean;
  onConfirm: (form: FormData) => unknown;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a referee's act. It closes either way; a refusal shows in the room. */
export function Confirm({ title, action, grave, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  const t = useTranslations('draft.referee');
  return (
    <Modal title={title} onClose={onClose}>
      <form method="dialog" onSubmit={(event) => onConfirm(new FormData(event.currentTarget))} className="space-y-4">
        {children}
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={(event) => event.currentTarget.closest('dialog')?.close()}>{t('cancel')}</Button>
          <Button type="submit" variant={grave ? 'danger' : 'primary'}>
            {action}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
