import type { Preset, Side, Turn } from '@/lib/preset/preset';
import { revealIndex } from '@/lib/preset/reveals';
import type { Method } from './log';

export type Viewer = Side | 'spectator';

/** A seat was taken without its token, `after` this many events. Its new captain must not learn the earlier choices. */
export interface Handover {
  side: Side;
  after: number;
}

interface Chosen {
  type: 'choice';
  option: string;
  method: Method;
  byReferee?: boolean;
}

export type SeenEvent = { turn: number; offset: number } & (
  (Chosen & { /** Only this viewer sees it so far. */ hidden: boolean }) | { type: 'masked' } | { type: 'control' }
);

/** As much of a draft as decides who sees what. */
export interface History {
  preset: Preset;
  events: readonly ({ turn: number; offset: number } & (Chosen | { type: 'masked' } | { type: 'control' }))[];
  handovers: readonly Handover[];
}

/** On whose view a turn is judged: its executor's, or its owner's when the server draws. */
export function chooserOf({ executor, owner }: Turn): Viewer {
  if (executor !== 'none') return executor;
  return owner === 'none' ? 'spectator' : owner;
}

/** Nothing about secrecy is stored, so a reload or an undo cannot get it wrong. */
export function seenEvents({ preset, events, handovers }: History, viewer: Viewer): SeenEvent[] {
  const secrets = secretsOf(preset);
  const seatedAt = handovers.findLast(({ side }) => side === viewer)?.after ?? 0;
  return events.map((event, index): SeenEvent => {
    const { turn, offset } = event;
    if (event.type !== 'choice') return { type: event.type, turn, offset };
    const secret = secrets[turn];
    // A reveal is never in a pair, so it has happened once there are more events than its index.
    const hidden = secret !== undefined && events.length <= secret.until;
    if (hidden && (viewer === 'spectator' || secret.chooser !== viewer || index < seatedAt)) {
      return { type: 'masked', turn, offset };
    }
    const seen = { type: event.type, turn, offset, option: event.option, method: event.method, hidden };
    return event.byReferee ? { ...seen, byReferee: true } : seen;
  });
}

/** For each hidden turn, who may see its choice, and the turn that reveals it. */
type Secrets = ({ chooser: Viewer; until: number } | undefined)[];

const secretsByPreset = new WeakMap<Preset, Secrets>();

function secretsOf(preset: Preset): Secrets {
  let secrets = secretsByPreset.get(preset);
  if (!secrets) {
    secrets = preset.turns.map((turn, index) =>
      turn.hidden ? { chooser: chooserOf(turn), until: revealIndex(preset.turns, index) } : undefined,
    );
    secretsByPreset.set(preset, secrets);
  }
  return secrets;
}
