import { ArrowRight, Check } from 'lucide-react';
import { useMessages, useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { ButtonLink } from '@/components/ui/button';

export interface Mod {
  /** Names its page under `/mods`, and its messages, which hold a `title` and a `card`. */
  id: 'tetris';
  picture: ReactNode;
  credit: ReactNode;
}

export function ModCard({ id, picture, credit }: Mod): ReactNode {
  const t = useTranslations(id);
  const { features } = useMessages()[id].card;
  const titleId = useId();
  return (
    <article
      aria-labelledby={titleId}
      className="grid grid-cols-1 overflow-hidden rounded-md border bg-panel shadow-panel lg:grid-cols-[6fr_5fr]"
    >
      <div>{picture}</div>
      <div className="flex flex-col items-start justify-center gap-5 p-5 sm:p-8">
        <div>
          <p className="eyebrow mb-2">{t('card.kind')}</p>
          <h2 id={titleId} className="font-display text-3xl font-bold">
            {t('title')}
          </h2>
          <p className="mt-2 text-pretty text-muted">{t('card.summary')}</p>
        </div>
        <ul className="space-y-2 text-sm">
          {Object.values(features).map((feature) => (
            <li key={feature} className="flex gap-2.5">
              <Check aria-hidden className="mt-0.5 size-4 shrink-0 text-gold" />
              {feature}
            </li>
          ))}
        </ul>
        <ButtonLink href={`/mods/${id}`} variant="primary" size="lg">
          {t('card.action')}
          <ArrowRight aria-hidden />
        </ButtonLink>
        <div className="w-full border-t pt-4">{credit}</div>
      </div>
    </article>
  );
}
