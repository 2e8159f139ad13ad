import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { SelectField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { keepBeforeLastChoice, undoHazards } from '@/lib/draft/undo';
import { useEventWords } from '../status/use-event-words';
import { Confirm, type DialogProps } from './confirm';

/** Holds still while it is open. If the draft moves on meanwhile, the undo is refused. */
export function UndoDialog({ view: latest, client, onClose }: DialogProps): ReactNode {
  const [view] = useState(latest);
  const t = useTranslations('draft.referee');
  const eventWords = useEventWords(view);
  const of = view.events.length;
  const [keep, setKeep] = useState(keepBeforeLastChoice(view) ?? of - 1);
  const hazards = undoHazards(view, keep);
  const lines = view.events.map((event) => t('undoLine', { turn: event.turn + 1, event: eventWords(event) }));

  return (
    <Confirm
      title={t('undoTitle')}
      action={t(hazards.length > 0 ? 'undoAnyway' : 'undoConfirm', { count: Math.max(0, of - keep) })}
      grave={hazards.length > 0}
      onConfirm={() => client.act({ type: 'undo', keep, of, confirmed: hazards.length > 0 })}
      onClose={onClose}
    >
      <SelectField label={t('undoFrom')} value={keep} onChange={({ target }) => setKeep(Number(target.value))}>
        {lines
          .map((line, index) => (
            <option key={index} value={index}>
              {line}
            </option>
          ))
          .reverse()}
      </SelectField>
      <ul aria-label={t('undoList')} className="list-disc pl-5 text-muted">
        {lines.slice(keep).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {hazards.map((hazard) => (
        <Notice key={hazard} tone="warning">
          {t(`hazards.${hazard}`)}
        </Notice>
      ))}
      <p>{t('undoPauses')}</p>
    </Confirm>
  );
}
