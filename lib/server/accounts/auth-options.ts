import type { NextAuthOptions } from 'next-auth';

declare module 'next-auth' {
  interface Session {
    userId?: string;
  }
}

export const authOptions: NextAuthOptions = {
  session: { strategy: 'jwt' },
  providers: [],
  callbacks: { session: ({ session, token }) => ({ expires: session.expires, userId: token.sub }) },
};
