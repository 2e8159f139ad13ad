import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { ButtonLink } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { marksOf, type Marked } from '@/lib/tournament/marks';
import { DRAFT_KINDS, type DraftKind } from '@/lib/tournament/rules';
import type { MatchView } from '@/lib/tournament/views';
import { useSideNames } from './use-side-names';

const MARK_COLOURS = { won: 'text-success', lost: 'text-danger', played: 'text-muted' };

export function DraftCards({ view }: { view: MatchView }): ReactNode {
  // A match that ended without its drafts has nothing to say of them.
  const kinds = DRAFT_KINDS.filter((kind) => view.rules.presets[kind] && (view.drafts[kind] || !view.outcome));
  return (
    <div className={clsx('grid gap-6 empty:hidden', kinds.length > 1 && 'lg:grid-cols-2')}>
      {kinds.map((kind) => (
        <DraftCard key={kind} view={view} kind={kind} />
      ))}
    </div>
  );
}

function DraftCard({ view, kind }: { view: MatchView; kind: DraftKind }): ReactNode {
  const t = useTranslations('match.drafts');
  const names = useSideNames(view);
  const draft = view.drafts[kind];
  const marks = marksOf(view, kind);
  const link = draft && (
    <ButtonLink href={`/draft/${draft.id}`} prefetch={false} size="sm">
      {t(draft.left ? 'review' : 'watch')}
    </ButtonLink>
  );
  return (
    <Panel title={t('title', { kind })} description={view.rules.presets[kind]?.name} actions={link}>
      {marks ? (
        <div className="flex flex-wrap gap-x-6 gap-y-4">
          <Row title={names.a} marked={marks.a} />
          <Row title={names.b} marked={marks.b} />
          <Row title={t('shared', { kind })} marked={marks.shared} />
          {Object.values(marks).flat().length === 0 && <p className="text-sm text-muted">{t('onlyBans')}</p>}
        </div>
      ) : (
        <p className="text-sm text-muted">{t(draft ? (draft.started ? 'running' : 'open') : 'notOpen')}</p>
      )}
    </Panel>
  );
}

function Row({ title, marked }: { title: string; marked: Marked[] }): ReactNode {
  const t = useTranslations('match.drafts');
  const optionLabel = useOptionLabel();
  if (marked.length === 0) return null;
  return (
    <div className="min-w-0">
      <h3 className="eyebrow mb-2">{title}</h3>
      <ul className="flex flex-wrap gap-y-2 sm:gap-x-2">
        {marked.map(({ choice, mark }, index) => (
          <li key={index} className="w-20 text-center text-xs font-medium">
            <OptionArt option={choice} className={clsx('mx-auto mb-1 size-14', mark && 'opacity-45 grayscale-50')} />
            {optionLabel(choice)}{' '}
            {mark && <span className={clsx('block font-bold', MARK_COLOURS[mark])}>{t(`marks.${mark}`)}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}
