import { finishTrip } from '@/lib/server/accounts/provider-trip';

export function GET(request: Request): Promise<never> {
  return finishTrip('steam', new URL(request.url).searchParams);
}
