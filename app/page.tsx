import type { ReactNode } from 'react';
import { Hero } from '@/components/site/home/hero';
import { Jobs } from '@/components/site/home/jobs';
import { RollOfArms } from '@/components/site/home/roll-of-arms';
import { Page } from '@/components/ui/page';

export default function HomePage(): ReactNode {
  return (
    <>
      <Hero />
      <Page className="pt-2 sm:pt-2">
        <Jobs />
        <RollOfArms />
      </Page>
    </>
  );
}
