import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { DryRun } from '@/components/preset/dry-run/dry-run';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { HELP_EXAMPLES, type HelpTopic } from '@/lib/help/examples';

const TOPICS = Object.keys(HELP_EXAMPLES) as HelpTopic[];
const NOTES = ['limits', 'clock', 'seats', 'referee', 'draws', 'empty'] as const;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('help'))('title') };
}

export default async function HelpPage(): Promise<ReactNode> {
  const t = await getTranslations('help');
  const tags = { p: (text: ReactNode) => <p>{text}</p>, b: (text: ReactNode) => <strong>{text}</strong> };
  return (
    <Page>
      <PageHeader
        title={t('title')}
        description={t('description')}
        actions={<ButtonLink href="/practice">{t('practise')}</ButtonLink>}
      />
      {TOPICS.map((topic) => (
        <Panel key={topic} id={topic} title={t(`topics.${topic}.title`)}>
          <div className="grid gap-6 lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
            <div className="space-y-3 text-sm/6">{t.rich(`topics.${topic}.text`, tags)}</div>
            <DryRun preset={HELP_EXAMPLES[topic]} />
          </div>
        </Panel>
      ))}
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {NOTES.map((note) => (
          <Panel key={note} title={t(`notes.${note}.title`)}>
            <p className="text-sm/6">{t(`notes.${note}.text`)}</p>
          </Panel>
        ))}
      </div>
    </Page>
  );
}
