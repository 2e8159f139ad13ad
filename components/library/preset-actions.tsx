import { GitFork, Pencil, Settings2, Star } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import type { PresetRecord } from '@/lib/library/search';
import { versionCode } from '@/lib/library/version-code';

interface PresetActionsProps {
  record: PresetRecord;
  /** The version on show. */
  version: number;
  owned: boolean;
  starred: boolean;
  setStarred: (id: string, starred: boolean) => Promise<void>;
}

export function PresetActions({ record, version, owned, starred, setStarred }: PresetActionsProps): ReactNode {
  const t = useTranslations('library.view');
  const format = useFormatter();
  const { id, newestVersion, starCount } = record;
  const code = versionCode(id, version);
  const newest = version === newestVersion;
  return (
    <>
      <form action={setStarred.bind(null, id, !starred)}>
        <Button type="submit" aria-pressed={starred}>
          <Star aria-hidden className={starred ? 'fill-gilt text-gold' : undefined} />
          {t('star')}
          <span className="border-l pl-2 font-normal text-muted tabular-nums">{format.number(starCount)}</span>
        </Button>
      </form>
      <ButtonLink
        href={`/preset/create?from=${code}`}
        prefetch={false}
        aria-label={t('forkLabel')}
        title={t('forkLabel')}
      >
        <GitFork aria-hidden />
        {t('fork')}
      </ButtonLink>
      {owned && (
        <>
          <ButtonLink href={`/preset/${newest ? id : code}/edit`} prefetch={false}>
            <Pencil aria-hidden />
            {t(newest ? 'edit' : 'editOld')}
          </ButtonLink>
          <ButtonLink href={`/preset/${id}/details`} prefetch={false}>
            <Settings2 aria-hidden />
            {t('details')}
          </ButtonLink>
        </>
      )}
    </>
  );
}
