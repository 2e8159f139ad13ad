'use server';

import { redirect, RedirectType } from 'next/navigation';
import type { FormState } from '@/lib/account/form-state';
import { returnPath } from '@/lib/account/return-path';
import { codeHandover } from '@/lib/server/accounts/code-handover';

export async function putCodeAway(_previous: FormState, form: FormData): Promise<FormState> {
  await codeHandover.clear();
  redirect(returnPath(form.get('next')), RedirectType.replace);
}
