import type { NextAuthOptions } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import { z } from 'zod';
import type { User as Account } from '@/lib/account/user';
import { describeLimited } from '@/lib/rate-limits';
import { limitGuess } from '../guards/limit-visitor';
import { services } from '../services';
import { authenticate } from './authenticate';
import { SESSION_SECONDS, sessionClaims } from './session';
import { suspensionOf } from './suspension';

declare module 'next-auth' {
  interface Session {
    user?: Account;
    epoch?: number;
    signedInAt?: number;
  }
  interface User {
    sessionEpoch?: number;
  }
}

declare module 'next-auth/jwt' {
  interface JWT {
    epoch?: number;
    signedInAt?: number;
  }
}

const credentialsSchema = z.object({ name: z.string(), password: z.string() });

export const authOptions: NextAuthOptions = {
  session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
  pages: { signIn: '/sign-in', error: '/sign-in' },
  providers: [
    CredentialsProvider({
      credentials: { name: { type: 'text' }, password: { type: 'password' } },
      async authorize(body) {
        const credentials = credentialsSchema.safeParse(body);
        if (!credentials.success) return null;
        const { data } = credentials;
        const { limited, opened } = await limitGuess('password', data.name, () => authenticate(services().db, data));
        // next-auth hands the message to the caller as `error`.
        if (limited) throw new Error(describeLimited(limited));
        if (opened && (await suspensionOf(services().db, opened.id))) throw new Error('This account is suspended.');
        return opened ?? null;
      },
    }),
  ],
  callbacks: {
    jwt: ({ token, user }) => (user ? sessionClaims({ id: user.id, sessionEpoch: user.sessionEpoch ?? 0 }) : token),
    // The token only names the account and its epoch, so a session has no user once either is gone. Cookies from
    // before there were epochs belong to the first.
    async session({ session: { expires }, token: { sub: id, epoch = 0, signedInAt = 0 } }) {
      const where = { id, sessionEpoch: epoch, suspension: null };
      const user = id && (await services().db.user.findUnique({ where, select: { id: true, name: true } }));
      return user ? { expires, user, epoch, signedInAt } : { expires };
    },
  },
  logger: {
    error(code, details) {
      // A cookie that has expired, or that another site on this host name left, is a visitor who is signed out.
      const unreadableCookie =
        code === 'JWT_SESSION_ERROR' && 'code' in details && /^ERR_JW[ET]_/.test(String(details.code));
      if (!unreadableCookie) console.error(`Sign-in failed with ${code}:`, details);
    },
  },
};
