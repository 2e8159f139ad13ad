import NextAuth from 'next-auth';
import { cookies } from 'next/headers';
import { NextRequest, NextResponse } from 'next/server';
import type { Credentials } from '@/lib/account/credentials';
import { services } from '../services';
import { authOptions } from './auth-options';

/*
 * next-auth 4 signs in only from browser code, and redirects to the one origin that it was told. Calling its routes from
 * a server action instead lets the forms work before their scripts load, and under any of the site's host names.
 */

async function callRoute(route: string, init?: { method: 'POST'; body: URLSearchParams }): Promise<Response> {
  const request = new NextRequest(`${services().settings.publicUrl}/api/auth/${route}`, init);
  const params = Promise.resolve({ nextauth: route.split('/') });
  const response: Response = await NextAuth(request, { params }, authOptions);
  const jar = await cookies();
  for (const cookie of new NextResponse(null, { headers: response.headers }).cookies.getAll()) jar.set(cookie);
  return response;
}

/** Returns next-auth's error code, if any. Next has already refused an action that came from another site. */
async function post(route: string, fields?: Credentials): Promise<string | null> {
  const { csrfToken } = (await (await callRoute('csrf')).json()) as { csrfToken: string };
  const body = new URLSearchParams({ ...fields, csrfToken, json: 'true' });
  const { url } = (await (await callRoute(route, { method: 'POST', body })).json()) as { url: string };
  return new URL(url).searchParams.get('error');
}

/** Signs the visitor in, or returns false if the credentials open no account. For server actions only. */
export async function startSession(credentials: Credentials): Promise<boolean> {
  const error = await post('callback/credentials', credentials);
  if (error && error !== 'CredentialsSignin') throw new Error(`Signing in failed: ${error}`);
  return !error;
}

/** For server actions only. */
export async function endSession(): Promise<void> {
  await post('signout');
}
