import '@fontsource-variable/cinzel';
import '@fontsource-variable/inter';
import type { Metadata } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { AccountStatus } from '@/components/account/account-status';
import { MaintenanceBanner } from '@/components/admin/maintenance-banner';
import { IconStyleProvider } from '@/components/emblem/icon-style-context';
import { LanguageMenu } from '@/components/site/language-menu';
import { Messages } from '@/components/site/messages';
import { SiteFooter } from '@/components/site/site-footer';
import { SiteHeader } from '@/components/site/site-header';
import { parseTheme, THEME_COOKIE } from '@/components/site/theme';
import { ICON_STYLE_COOKIE, parseIconStyle } from '@/lib/art/icon-style';
import { currentUser } from '@/lib/server/accounts/current-user';
import { getMaintenance } from '@/lib/server/admin/maintenance';
import { getStanding } from '@/lib/server/admin/standing';
import { services } from '@/lib/server/services';
import { switchLanguage } from './actions';
import { signOut } from './sign-in/actions';
import './globals.css';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('common');
  return { title: { default: t('siteName'), template: `%s · ${t('siteName')}` }, description: t('siteDescription') };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = parseTheme((await cookies()).get(THEME_COOKIE)?.value);
  const iconStyle = parseIconStyle((await cookies()).get(ICON_STYLE_COOKIE)?.value);
  const { db } = services();
  const user = await currentUser();
  const account = user && { ...user, ...(await getStanding(db, user.id)) };
  const maintenance = await getMaintenance(db);
  return (
    <html lang={await getLocale()} data-theme={theme}>
      <body className="flex min-h-dvh flex-col">
        <Messages section="">
          <SiteHeader
            language={<LanguageMenu action={switchLanguage} />}
            account={<AccountStatus user={account} signOut={signOut} />}
          />
          {maintenance && <MaintenanceBanner {...maintenance} />}
          <main id="main" tabIndex={-1} className="flex-1 outline-none">
            <IconStyleProvider packStyles={services().art.pack?.styles} remembered={iconStyle}>
              {children}
            </IconStyleProvider>
          </main>
          <SiteFooter />
        </Messages>
      </body>
    </html>
  );
}
