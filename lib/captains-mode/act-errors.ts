import { isRandom } from '@/lib/draft/choose';
import { judge } from '@/lib/draft/legality';
import { openTurns } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import type { Act } from './draft-requests';
import { FROM_OLD_ROLE } from './vocabulary';

/**
 * Captains Mode's codes for an `act`, judged on its executor's view. An `act` names no turn, and the checks are
 * independent: each looks at what was sent, whatever the others found.
 */
export function actErrors(view: DraftView, act: Act): string[] {
  if (view.phase === 'finished') return ['VLD_000'];
  const running = view.phase === 'running';
  const owner = FROM_OLD_ROLE[act.player];
  const open = running ? openTurns(view) : [];
  const own = open.find((turn) => turn.executor === FROM_OLD_ROLE[act.executingPlayer]);
  const offering = own?.owner === owner ? own : open.find((turn) => turn.owner === owner);
  const obstacleTo = judge(view, {
    ...offering,
    owner: owner === 'spectator' ? 'none' : owner,
    action: act.actionType,
  });

  const failed = {
    VLD_000: !running,
    VLD_001: running && own?.owner !== owner,
    // In a pair, only the sender's own turn counts: nobody may borrow the other turn's action.
    VLD_002: running && !(own ? [own] : open).some((turn) => turn.action === act.actionType),
    VLD_010: !isRandom(act.chosenOptionId) && obstacleTo(act.chosenOptionId) !== null,
  };
  return Object.entries(failed).flatMap(([code, fails]) => (fails ? [code] : []));
}
