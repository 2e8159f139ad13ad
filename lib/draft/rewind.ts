import { seenEvents, type Viewer } from './secrets';
import type { DraftView } from './view';

/** A draft as `viewer` knew it after `count` events. What was hidden then is masked again; what is masked stays so. */
export function rewind(view: DraftView, count: number, viewer: Viewer = 'spectator'): DraftView {
  const handovers = (view.proof?.handovers ?? []).filter(({ after }) => after <= count);
  const events = seenEvents({ preset: view.preset, events: view.events.slice(0, count), handovers }, viewer);
  return { ...view, viewer, events, phase: count < view.events.length ? 'running' : view.phase };
}
