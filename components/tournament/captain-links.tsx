import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { writeCsv } from '@/lib/csv';
import type { CaptainLink } from '@/lib/tournament/tournament-commands';

/** Links that have just been made. `path` is the page that they open. */
export function CaptainLinks({ links, path }: { links: CaptainLink[]; path: string }): ReactNode {
  const t = useTranslations('tournament.links');
  if (links.length === 0) return null;
  const addressOf = ({ token }: CaptainLink): string => `${location.origin}${path}#captain=${token}`;
  const csv = writeCsv([[t('nameColumn'), t('linkColumn')], ...links.map((link) => [link.name, addressOf(link)])]);
  return (
    <div className="grid w-full gap-3 rounded-sm border border-gold/50 bg-gold/5 p-3">
      <p role="status" className="text-sm">
        {t('shownOnce', { count: links.length })}
      </p>
      {links.length > 2 && (
        <a
          download="captain-links.csv"
          href={`data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`}
          className={buttonClass({ className: 'justify-self-start' })}
        >
          <Download aria-hidden />
          {t('download')}
        </a>
      )}
      <div className="-m-1 grid max-h-96 gap-3 overflow-y-auto p-1">
        {links.map((link) => (
          <CopyField key={link.token} label={t('linkOf', { name: link.name })} value={addressOf(link)} />
        ))}
      </div>
    </div>
  );
}
