import { useTranslations } from 'next-intl';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';

function NotLoaded(): ReactNode {
  return <Notice tone="warning">{useTranslations('draft.connection')('notLoaded')}</Notice>;
}

/** A part of the room whose script is fetched when it is first shown. If that fails, the draft goes on without it. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Part = lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => NotLoaded) }));
  return function Later(props) {
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}
