import { ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useRoundName } from '@/components/tournament/use-round-name';
import type { Preview } from '@/lib/tournament/consequences';
import type { Pair } from '@/lib/tournament/slot';

/** `children` are the buttons. */
export function CorrectionPreview({
  preview: { consequences, champion },
  children,
}: {
  preview: Preview;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('match');
  const roundName = useRoundName();
  const pairing = ({ a, b }: Pair<string | null>): string =>
    t('versus', { a: a ?? t('unknownSide'), b: b ?? t('unknownSide') });
  return (
    <section
      aria-label={t('preview.title')}
      className="grid gap-3 rounded-sm border border-warning/50 bg-warning/8 p-4 text-sm"
    >
      <h3 className="font-display text-base font-bold">{t('preview.title')}</h3>
      <p role="status">{t('preview.summary', { count: consequences.length })}</p>
      <ul className="divide-y empty:hidden">
        {consequences.map(({ matchId, round, before, after, loses }) => (
          <li key={matchId} className="grid gap-x-4 py-2 sm:grid-cols-[10rem_1fr]">
            <span className="font-semibold">{roundName(round)}</span>
            <div className="min-w-0">
              <del className="text-muted">{pairing(before)}</del>
              <ArrowRight role="img" aria-label={t('preview.becomes')} className="mx-2 inline size-4" />
              <ins className="font-semibold no-underline">{pairing(after)}</ins>
              {loses !== 'nothing' && <p className="font-medium text-danger">{t(`preview.loses.${loses}`)}</p>}
            </div>
          </li>
        ))}
      </ul>
      {champion?.before && <p className="font-semibold">{t('preview.dethroned', { name: champion.before })}</p>}
      {champion?.after && <p className="font-semibold">{t('preview.crowned', { name: champion.after })}</p>}
      <div className="flex flex-wrap gap-2">{children}</div>
    </section>
  );
}
