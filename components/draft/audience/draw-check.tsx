import { Check, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { CopyField } from '@/components/ui/copy-field';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { verifyDraws } from '@/lib/draft/verify-draws';
import type { DraftView } from '@/lib/draft/view';
import { useEventWords } from '../status/use-event-words';

/** Shows the commitment while the draft lasts, and afterwards makes every draw again in this browser. */
export function DrawCheck({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft.draws');
  const eventWords = useEventWords(view);
  const [commitment, setCommitment] = useState(view.commitment);
  const check = useMemo(() => verifyDraws(view, commitment.trim().toLowerCase()), [view, commitment]);

  if (!check || !view.proof) {
    return (
      <>
        <p className="text-muted">{t(view.phase === 'aborted' ? 'aborted' : 'before')}</p>
        <CopyField label={t('commitment')} value={view.commitment} />
      </>
    );
  }

  const lines = [
    { ok: check.seedMatches, text: t('seedLine') },
    ...(check.tossMatches === null ? [] : [{ ok: check.tossMatches, text: t('tossLine') }]),
    ...view.events.flatMap((event) => {
      const draw = check.draws.find(({ turn }) => turn === event.turn);
      if (!draw) return [];
      return {
        ok: draw.recorded === draw.expected,
        text: t('drawLine', { turn: event.turn + 1, event: eventWords(event) }),
      };
    }),
  ];
  return (
    <>
      <Notice tone={check.ok ? 'success' : 'error'}>
        {check.ok ? t('passed', { count: check.draws.length }) : t(check.seedMatches ? 'failed' : 'wrongSeed')}
      </Notice>
      <TextField
        label={t('commitment')}
        hint={t('commitmentHint')}
        spellCheck={false}
        value={commitment}
        onChange={({ target }) => setCommitment(target.value)}
      />
      <CopyField label={t('seed')} value={view.proof.seed} />
      <ul className="space-y-1">
        {lines.map(({ ok, text }) => {
          const Icon = ok ? Check : X;
          return (
            <li key={text} className="flex items-center gap-2">
              <Icon
                role="img"
                aria-label={t(ok ? 'right' : 'wrong')}
                className={`size-4 shrink-0 ${ok ? 'text-success' : 'text-danger'}`}
              />
              {text}
            </li>
          );
        })}
      </ul>
    </>
  );
}
