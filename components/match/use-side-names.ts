import { useOriginName } from '@/components/tournament/use-origin-name';
import { pairOf, type Pair } from '@/lib/tournament/slot';
import type { MatchView } from '@/lib/tournament/views';

export function useSideNames(view: MatchView): Pair<string> {
  const originName = useOriginName();
  return pairOf((slot) => view.sides[slot]?.name ?? originName(view, slot));
}
