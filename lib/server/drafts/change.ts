import type { Draft } from '@/lib/draft/draft';
import type { Entry } from '@/lib/draft/log';
import type { Viewer } from '@/lib/draft/secrets';
import { viewFor, type DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';

type Seen = { before: DraftView; after: DraftView };

/** One committed entry, as listeners may know it. */
export interface Change {
  draftId: string;
  type: Entry['type'];
  /** The seat concerned, if the entry is about one. */
  side: Side | null;
  /** False if another node wrote it. */
  own: boolean;
  /** If so, what the audience is told of it serves for the captains too. */
  alikeForAll: boolean;
  seenBy: (viewer: Viewer) => Seen;
}

export function changeOf(before: Draft, entry: Entry, after: Draft, own: boolean): Change {
  const views: Partial<Record<Viewer, Seen>> = {};
  const { type } = entry;
  return {
    draftId: after.id,
    type,
    side: 'side' in entry ? entry.side : null,
    own,
    alikeForAll:
      type === 'chose'
        ? !after.preset.turns[entry.turn]?.hidden
        : type === 'ready' || type === 'left' || type === 'returned',
    seenBy: (viewer) => (views[viewer] ??= { before: viewFor(before, viewer), after: viewFor(after, viewer) }),
  };
}
