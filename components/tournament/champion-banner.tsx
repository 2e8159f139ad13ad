import { Crown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import type { TournamentView } from '@/lib/tournament/views';

export function ChampionBanner({ view }: { view: TournamentView }): ReactNode {
  const t = useTranslations('tournament');
  if (view.status !== 'finished') return null;
  const champion = view.entrants.find(({ id }) => id === view.championId);
  if (!champion) return <Notice>{t('noChampion')}</Notice>;
  return (
    <section
      aria-label={t('champion')}
      className="rounded-md border border-gold/60 bg-panel bg-radial-[at_50%_0] from-gilt/25 to-transparent to-70% px-4 py-8 text-center shadow-panel"
    >
      <Crown aria-hidden className="mx-auto mb-2 size-10 fill-gilt/40 text-gold" strokeWidth={1.5} />
      <p className="eyebrow">{t('champion')}</p>
      <p className="mt-1 font-display text-4xl font-bold sm:text-5xl">{champion.name}</p>
      {champion.members.length > 0 && <p className="mt-2 text-muted">{champion.members.join(' · ')}</p>}
    </section>
  );
}
