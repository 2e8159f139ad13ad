import type { Preset } from '@/lib/preset/preset';
import { apply } from './apply';
import { newDraft } from './draft';
import type { Entry } from './log';
import type { Viewer } from './secrets';
import { viewFor, type DraftView } from './view';

/** A turn as it was taken. A control turn has no option. */
export interface Move {
  turn: number;
  option?: string;
}

/** A draft of this preset after these moves, with no clock and nobody in the seats. The moves are not judged. */
export function viewAfter(preset: Preset, moves: readonly Move[], viewer: Viewer): DraftView {
  const setup = { invitations: null, fixedNames: null, seed: '' };
  const entries = moves.map(({ turn, option }): Entry =>
    option === undefined ? { type: 'control', at: 0, turn } : { type: 'chose', at: 0, turn, option, method: 'captain' },
  );
  const draft = entries.reduce(apply, newDraft({ id: '', preset, presetId: null, setup, createdAt: 0 }));
  const view = viewFor(draft, viewer);
  return view.phase === 'finished' ? view : { ...view, phase: 'running' };
}
