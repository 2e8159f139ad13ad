import NextAuth from 'next-auth';
import { NextRequest } from 'next/server';
import { authOptions } from '@/lib/server/accounts/auth-options';
import { publicRoute } from '@/lib/server/http/public-api';
import { readBody } from '@/lib/server/http/read-body';

export const GET = NextAuth(authOptions);

// next-auth would read a body of any size. The wrapper only words the refusal; it opens nothing to other sites.
export const POST = publicRoute(async (request: NextRequest, context: unknown) => {
  const { url, method, headers } = request;
  return GET(new NextRequest(url, { method, headers, body: await readBody(request) }), context);
});
