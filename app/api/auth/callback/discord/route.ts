import { finishTrip } from '@/lib/server/accounts/provider-trip';

export function GET(request: Request): Promise<never> {
  return finishTrip('discord', new URL(request.url).searchParams);
}
