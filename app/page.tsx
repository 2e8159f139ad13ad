import type { ReactNode } from 'react';
import { FeaturedPresets } from '@/components/library/featured-presets';
import { Hero } from '@/components/site/home/hero';
import { Jobs } from '@/components/site/home/jobs';
import { RollOfArms } from '@/components/site/home/roll-of-arms';
import { SiteAlert } from '@/components/site/site-alert';
import { Page } from '@/components/ui/page';
import { listAlerts } from '@/lib/server/alerts/alerts';
import { listRecommendedPresets } from '@/lib/server/presets/list-presets';
import { services } from '@/lib/server/services';

export const dynamic = 'force-dynamic';

const FEATURED_SHOWN = 4;

export default async function HomePage(): Promise<ReactNode> {
  const alerts = await listAlerts(services().db);
  return (
    <>
      {alerts.length > 0 && (
        <div className="mx-auto flex max-w-6xl flex-col gap-2 px-4 py-4 sm:px-6">
          {alerts.map((alert) => (
            <SiteAlert key={alert.id} alert={alert} />
          ))}
        </div>
      )}
      <Hero />
      <Page className="pt-2 sm:pt-2">
        <Jobs />
        <FeaturedPresets presets={await listRecommendedPresets(services().db, FEATURED_SHOWN)} />
        <RollOfArms />
      </Page>
    </>
  );
}
