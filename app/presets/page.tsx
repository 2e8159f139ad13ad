import { Plus, Upload } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import Form from 'next/form';
import Link from 'next/link';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { OwnPresets } from '@/components/library/own-presets';
import { PresetCards } from '@/components/library/preset-cards';
import { Button, ButtonLink } from '@/components/ui/button';
import { Field } from '@/components/ui/fields';
import { Page, PageHeader } from '@/components/ui/page';
import { accountPageHref } from '@/lib/account/return-path';
import { presetCode } from '@/lib/preset/preset-code';
import { currentUser } from '@/lib/server/accounts/current-user';
import { getPreset } from '@/lib/server/presets/get-preset';
import { listStarterPresets } from '@/lib/server/presets/list-presets';
import { searchPresets } from '@/lib/server/presets/search-presets';
import { services } from '@/lib/server/services';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('library.list'))('title') };
}

export default async function PresetsPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}): Promise<ReactNode> {
  const query = await searchParams;
  const [code = '', filter = '', page = ''] = ['code', 'q', 'page'].map((name) => [query[name]].flat()[0]);
  const { db } = services();
  const wanted = presetCode(code);
  if (wanted && (await getPreset(db, wanted))) redirect(`/preset/${wanted}`);

  const t = await getTranslations('library.list');
  const user = await currentUser();
  const own =
    user &&
    (await searchPresets(db, {
      viewerId: user.id,
      ownerId: user.id,
      text: filter,
      sort: 'new',
      page: Number.parseInt(page) || 1,
    }));
  const signIn = (text: ReactNode): ReactNode => (
    <Link href={accountPageHref('/sign-in', '/presets')} className="link">
      {text}
    </Link>
  );

  return (
    <Page>
      <PageHeader
        title={t('title')}
        description={t('description')}
        actions={
          <>
            <ButtonLink href="/preset/import" prefetch={false}>
              <Upload aria-hidden />
              {t('import')}
            </ButtonLink>
            <ButtonLink href="/preset/create" prefetch={false} variant="primary">
              <Plus aria-hidden />
              {t('create')}
            </ButtonLink>
          </>
        }
      />
      <Form action="/presets" prefetch={false} className="max-w-md">
        <Field label={t('code')} error={code && t('unknownCode')}>
          {(wiring) => (
            <div className="flex gap-2">
              <input
                {...wiring}
                name="code"
                required
                defaultValue={code}
                autoCapitalize="off"
                autoComplete="off"
                spellCheck={false}
                className="control"
              />
              <Button type="submit">{t('open')}</Button>
            </div>
          )}
        </Field>
      </Form>
      {own ? (
        <OwnPresets
          {...own}
          owned={own.presets.length + filter.length}
          pages={own.page + Number(own.hasMore)}
          filter={filter}
        />
      ) : (
        <p className="text-muted">{t.rich('signedOut', { link: signIn })}</p>
      )}
      <section aria-labelledby="starters">
        <h2 id="starters" className="mb-4 font-display text-xl font-bold">
          {t('starters')}
        </h2>
        <PresetCards presets={await listStarterPresets(db)} />
      </section>
    </Page>
  );
}
