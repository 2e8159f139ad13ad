import type { Preset, Side, Turn } from '@/lib/preset/preset';
import { revealIndex } from '@/lib/preset/reveals';
import type { DraftEvent } from './draft';
import { turnAt } from './turn-order';

export type Viewer = Side | 'spectator';

/** What keeps a hidden choice hidden. */
export interface Secret {
  /** Null once that seat has changed hands. */
  knownTo: Side | null;
  /** The turn that reveals it. */
  until: number;
}

/** On whose view a turn is judged: its executor's, or its owner's when the server draws. */
export function chooserOf({ executor, owner }: Turn): Viewer {
  if (executor !== 'none') return executor;
  return owner === 'none' ? 'spectator' : owner;
}

export function secretOf(preset: Preset, index: number): Secret | null {
  const turn = turnAt(preset, index);
  if (!turn.hidden) return null;
  const chooser = chooserOf(turn);
  return { knownTo: chooser === 'spectator' ? null : chooser, until: revealIndex(preset.turns, index) };
}

export function reveal(turn: number, events: DraftEvent[]): DraftEvent[] {
  return mapSecrets(events, (secret) => (secret.until === turn ? null : secret));
}

/** Whoever takes a seat without its token must not learn what the earlier captain chose. */
export function forgetSecretsOf(side: Side, events: DraftEvent[]): DraftEvent[] {
  return mapSecrets(events, (secret) => (secret.knownTo === side ? { ...secret, knownTo: null } : secret));
}

function mapSecrets(events: DraftEvent[], change: (secret: Secret) => Secret | null): DraftEvent[] {
  return events.map((event) =>
    event.type === 'choice' && event.secret ? { ...event, secret: change(event.secret) } : event,
  );
}
