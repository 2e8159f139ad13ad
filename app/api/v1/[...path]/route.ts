import { answerCall } from '@/lib/server/api/answer-call';
import { preflight } from '@/lib/server/http/public-api';
import { services } from '@/lib/server/services';

async function answer(request: Request, { params }: { params: Promise<{ path: string[] }> }): Promise<Response> {
  return answerCall(services(), request, (await params).path);
}

export { answer as DELETE, answer as GET, preflight as OPTIONS, answer as PATCH, answer as POST, answer as PUT };
