import type { JWT } from 'next-auth/jwt';
import { redirect } from 'next/navigation';
import { services } from '../services';
import { sealedCookie } from './sealed-cookie';
import { suspensionNotice, suspensionOf } from './suspension';

/*
 * next-auth 4 signs in only from browser code, and redirects to the one origin that it was told. Writing its cookie from
 * a server action instead lets the forms work before their scripts load, and under any of the site's host names.
 */

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** The right to begin a session. Read the epoch together with the proof, so that a proof just revoked gives a dead session. */
export interface Admission {
  id: string;
  sessionEpoch: number;
}

const sessionCookie = sealedCookie({ name: 'next-auth.session-token', seconds: SESSION_SECONDS, salt: '' });

export function sessionClaims({ id, sessionEpoch }: Admission): JWT {
  return { sub: id, epoch: sessionEpoch, signedInAt: Date.now() };
}

/** Every way of signing in ends here. The owner of a suspended account is sent to the reason instead. */
export async function startSession(admission: Admission): Promise<void> {
  if (await suspensionOf(services().db, admission.id)) {
    await suspensionNotice.write({ userId: admission.id });
    redirect('/sign-in/suspended');
  }
  return sessionCookie.write(sessionClaims(admission));
}

export function endSession(): Promise<void> {
  return sessionCookie.clear();
}
