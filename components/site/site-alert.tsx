'use client';

import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { Alert } from '@/lib/alert';

const TONES = { dark: 'info', info: 'info', success: 'success', warning: 'warning', danger: 'error' } as const;

export function SiteAlert({ alert: { tone, title, html, closable } }: { alert: Alert }): ReactNode {
  const t = useTranslations('common');
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <div className="relative">
      <Notice tone={TONES[tone]} title={title} className={closable ? 'pr-12' : undefined}>
        <div className="space-y-1 [&_a]:underline" dangerouslySetInnerHTML={{ __html: html }} />
      </Notice>
      {closable && (
        <Button
          size="icon"
          variant="ghost"
          aria-label={t('closeAlert')}
          onClick={() => setClosed(true)}
          className="absolute top-1 right-1"
        >
          <X aria-hidden />
        </Button>
      )}
    </div>
  );
}
