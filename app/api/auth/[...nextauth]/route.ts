import NextAuth from 'next-auth';
import { authOptions } from '@/lib/server/accounts/auth-options';

const handler = NextAuth(authOptions);

export { handler as GET, handler as POST };
