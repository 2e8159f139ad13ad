import { judge } from '@/lib/draft/legality';
import { hasEnded } from '@/lib/draft/phase';
import type { Refusal } from '@/lib/draft/refusal';
import { openTurns } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { isRandom } from '@/lib/preset/reserved-ids';
import type { Act } from './draft-requests';
import { FROM_OLD_ROLE } from './vocabulary';

/**
 * All that is wrong with an `act`, judged on its executor's view and in the order of Captains Mode's codes. The checks
 * are independent: each looks at what was sent, whatever the others found.
 */
export function actRefusals(view: DraftView, act: Act): Refusal[] {
  if (hasEnded(view)) return ['finished'];
  const running = view.phase === 'running';
  const owner = FROM_OLD_ROLE[act.player];
  const open = running ? openTurns(view) : [];
  const own = open.find((turn) => turn.executor === FROM_OLD_ROLE[act.executingPlayer]);
  const offering = own?.owner === owner ? own : open.find((turn) => turn.owner === owner);
  const obstacleTo = judge(view, {
    poolId: offering?.poolId,
    categories: offering?.categories,
    owner: owner === 'spectator' ? 'none' : owner,
    action: act.actionType,
  });

  const refusals: (Refusal | false | null)[] = [
    !running && (view.held ? 'held' : 'not-ready'),
    running && own?.owner !== owner && 'not-your-turn',
    // In a pair, only the sender's own turn counts: nobody may borrow the other turn's action.
    running && !(own ? [own] : open).some((turn) => turn.action === act.actionType) && 'wrong-action',
    !isRandom(act.chosenOptionId) && obstacleTo(act.chosenOptionId),
  ];
  return refusals.flatMap((refusal) => refusal || []);
}
