import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { ClockInWords } from '@/components/preset/clock-in-words';
import { findOption } from '@/lib/draft/legality';
import type { Note } from '@/lib/draft/notes';
import type { DraftView } from '@/lib/draft/view';
import { useNoteWords } from '../status/use-note-words';

/** Everything that happened around the turns, newest first, and how the draft was set up. */
export function DraftLog({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft.log');
  const format = useFormatter();
  const optionLabel = useOptionLabel();
  const noteWords = useNoteWords(view);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const { notes, toss, removed } = view;

  function takenBack(note: Note): ReactNode {
    if (note.type !== 'undone') return null;
    const known = note.turns.flatMap(({ option }) => (option !== null && findOption(view.preset, option)) || []);
    const options = format.list(known.map(optionLabel));
    return known.length > 0 && <span className="block text-muted">{t('takenBack', { options })}</span>;
  }

  return (
    <>
      {notes.length === 0 && <p className="text-muted">{t('empty')}</p>}
      <ol className="space-y-1.5 empty:hidden">
        {notes.toReversed().map((note, index) => (
          <li key={notes.length - index} className="flex items-baseline gap-3">
            <time className="shrink-0 text-xs text-muted tabular-nums">
              {format.dateTime(note.at, { timeStyle: 'medium', timeZone })}
            </time>
            <span className="min-w-0">
              {noteWords(note)}
              {takenBack(note)}
            </span>
          </li>
        ))}
      </ol>
      <div className="space-y-1.5 border-t pt-3 text-muted">
        <p>
          <ClockInWords clock={view.clockRules} />
        </p>
        {toss && <p>{t('toss', { first: toss[0], second: toss[1], winner: view.seats.host.name ?? '' })}</p>}
        {removed.length > 0 && (
          <p>{t('removed', { options: format.list(removed.map((name) => optionLabel({ name }))) })}</p>
        )}
        <p>{t(view.refereed ? 'refereed' : 'unrefereed')}</p>
      </div>
    </>
  );
}
