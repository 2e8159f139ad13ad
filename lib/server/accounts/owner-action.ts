import { refresh } from 'next/cache';
import type { FormAction, FormState } from '@/lib/account/form-state';
import { requireSession, type Session } from './current-user';

type Act = (session: Session, form: FormData) => Promise<FormState>;

/** An action of the account page. Its form names the account, so that a tab left open never acts on whoever signed in since. */
export function ownerAction(act: Act): FormAction {
  return async (_previous, form) => {
    const session = await requireSession('/account');
    if (form.get('account') !== session.id) return { problem: 'other-account' };
    // Takes effect once the action has ended, even if by a redirect.
    refresh();
    return act(session, form);
  };
}

/** One that could take the account from its owner, and so needs more than a browser that was left signed in. */
export function sensitiveAction(act: Act): FormAction {
  return ownerAction(async (session, form) => (session.fresh ? act(session, form) : { problem: 'stale' }));
}
