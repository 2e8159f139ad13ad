import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { profileHref } from '@/lib/account/profile-href';

export function Byline({ owner }: { owner: { name: string } }): ReactNode {
  const t = useTranslations('library.view');
  return t.rich('by', {
    name: owner.name,
    link: (name) => (
      <Link href={profileHref(owner)} prefetch={false} className="underline underline-offset-4">
        <bdi>{name}</bdi>
      </Link>
    ),
  });
}
