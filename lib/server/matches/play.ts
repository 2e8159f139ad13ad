import type { SeriesEvent } from '@/lib/tournament/happening';
import { openDraftId, outcomeOf, statusOf } from '@/lib/tournament/series';
import { rulesOfRound } from '@/lib/tournament/settings';
import type { Change, OpenMatch } from '../tournaments/change';
import { abortAfterwards } from './open-drafts';

/** Records events with what follows within the match: its result, and the end of a draft that is no longer wanted. */
export function play(change: Change, match: OpenMatch, events: SeriesEvent[], { byStaff = false } = {}): void {
  const before = match.series;
  for (const event of events) change.record(match, event, { byStaff });
  const outcome = outcomeOf(match.series);
  if (outcome && JSON.stringify(outcome) !== JSON.stringify(outcomeOf(before))) {
    change.record(match, { type: 'result', outcome });
  }
  const draftId = openDraftId(before);
  if (draftId && !Object.values(match.series.drafts).some((draft) => draft?.id === draftId))
    abortAfterwards(change, draftId);
}

/** Until it has begun, a match takes whatever rules its round has now. */
export function followRound(change: Change, match: OpenMatch): void {
  const { series, row } = match;
  if (!series.sides || (series.rules && statusOf(series) !== 'ready')) return;
  const rules = rulesOfRound(change.tournament.settings, row.round);
  if (JSON.stringify(rules) !== JSON.stringify(series.rules)) play(change, match, [{ type: 'rules', rules }]);
}
