import { writeLobby } from '@/lib/captains-mode/write-lobby';
import { jsonResponse, preflight } from '@/lib/server/http/public-api';
import { services } from '@/lib/server/services';

export const dynamic = 'force-dynamic';

export const OPTIONS = preflight;

export async function GET(): Promise<Response> {
  return jsonResponse(writeLobby(await services().lobby.list()));
}
