import { Download as DownloadIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState, useTransition } from 'react';
import { useFaultWords } from '@/components/site/use-fault-words';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { Limited } from '@/lib/rate-limits';
import type { Download } from '@/lib/tetris/install/download';
import { settingFault } from '@/lib/tetris/setting-fault';
import { saveFile } from './save-file';

interface DownloadButtonProps {
  /** Undefined if the form is not ready to be sent. */
  request: () => Promise<Download | Limited | 'busy'> | undefined;
}

export function DownloadButton({ request }: DownloadButtonProps): ReactNode {
  const t = useTranslations('tetris.download');
  const faultWords = useFaultWords();
  const [outcome, setOutcome] = useState<Download | Limited | 'busy' | 'failed'>();
  const [pending, startTransition] = useTransition();

  function download(): void {
    if (pending) return;
    setOutcome(undefined);
    startTransition(async () => {
      const result = await request()?.catch(() => 'failed' as const);
      setOutcome(result);
      if (typeof result === 'object' && 'ok' in result && result.ok) saveFile(result.name, result.bytes);
    });
  }

  return (
    <>
      <Button variant="primary" size="lg" aria-disabled={pending || undefined} onClick={download}>
        <DownloadIcon aria-hidden className={pending ? 'animate-bounce' : undefined} />
        {t('action')}
      </Button>
      {typeof outcome === 'string' && <Notice tone="error">{t(outcome)}</Notice>}
      {typeof outcome === 'object' &&
        ('limit' in outcome ? (
          <Notice tone="error">{t('rate-limited', outcome)}</Notice>
        ) : outcome.ok ? (
          <Notice tone="success">{t('done', { name: outcome.name })}</Notice>
        ) : (
          <Notice tone="error">{outcome.problems.map(settingFault).map(faultWords).join(' ')}</Notice>
        ))}
    </>
  );
}
