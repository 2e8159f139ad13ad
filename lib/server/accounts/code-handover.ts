import { redirect, RedirectType } from 'next/navigation';
import { accountPageHref } from '@/lib/account/return-path';
import { sealedCookie } from './sealed-cookie';

/** Carries a new recovery code to the page that shows it, so that it is in no address and not in the database. */
export const codeHandover = sealedCookie<{ userId: string; code: string }>({
  name: 'town-center.recovery-code',
  seconds: 15 * 60,
  salt: 'recovery-code',
});

/** Shows the code, and from there leads on to the path `next`. */
export async function handOverCode(userId: string, code: string, next: string): Promise<never> {
  await codeHandover.write({ userId, code });
  redirect(accountPageHref('/account/recovery-code', next), RedirectType.replace);
}
