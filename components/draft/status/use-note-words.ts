import { useTranslations } from 'next-intl';
import type { Note } from '@/lib/draft/notes';
import type { DraftView } from '@/lib/draft/view';
import { useCaptainNames } from '../use-captain-names';

/** Gives a line of the log as a sentence. */
export function useNoteWords(view: DraftView): (note: Note) => string {
  const t = useTranslations('draft.notes');
  const names = useCaptainNames(view);
  return (note) => {
    const by = 'by' in note && note.by ? t('namedReferee', { name: note.by }) : t('referee');
    switch (note.type) {
      case 'claimed':
        return t('claimed', { name: note.name || t('someone'), side: note.side });
      case 'device-added':
        return t('deviceAdded', { name: names[note.side] });
      case 'reissued':
        return t('reissued', { by, side: note.side });
      case 'paused':
      case 'resumed':
        return t(note.type, { by });
      case 'time-added':
        return t('timeAdded', { by, seconds: note.seconds });
      case 'entered':
        return t('entered', { by, turn: note.turn + 1 });
      case 'undone':
        return t('undone', { by, count: note.turns.length, turn: Math.min(...note.turns.map(({ turn }) => turn)) + 1 });
      case 'aborted':
        return note.reason ? t('abortedFor', { by, reason: note.reason }) : t('aborted', { by });
      case 'outage':
        return t('outage');
    }
  };
}
