import type { NextAuthOptions } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import { z } from 'zod';
import type { User as Account } from '@/lib/account/user';
import { services } from '../services';
import { authenticate } from './authenticate';

declare module 'next-auth' {
  interface Session {
    user?: Account;
  }
}

const credentialsSchema = z.object({ name: z.string(), password: z.string() });

export const authOptions: NextAuthOptions = {
  session: { strategy: 'jwt' },
  pages: { signIn: '/sign-in', error: '/sign-in' },
  providers: [
    CredentialsProvider({
      credentials: { name: { type: 'text' }, password: { type: 'password' } },
      authorize(body) {
        const credentials = credentialsSchema.safeParse(body);
        return credentials.success ? authenticate(services().db, credentials.data) : null;
      },
    }),
  ],
  callbacks: {
    // The token only names the account, so a session whose account is gone has no user.
    async session({ session: { expires }, token: { sub: id } }) {
      const user = id ? await services().db.user.findUnique({ where: { id }, select: { id: true, name: true } }) : null;
      return { expires, user: user ?? undefined };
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
