import { useState, type ReactNode } from 'react';
import { featureOf, type Feature } from '@/lib/draft/board';
import type { Choice } from '@/lib/draft/choose';
import { hasEnded } from '@/lib/draft/phase';
import type { Display } from '@/lib/draft/room-address';
import { openTurns } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { DraftResult } from './audience/draft-result';
import type { DraftClient, RoomState } from './draft-client';
import { later } from './later';
import { OptionPicker } from './picker/option-picker';

const RefereeDesk = later(async () => (await import('./referee/referee-desk')).RefereeDesk);
const PracticeDesk = later(async () => (await import('./referee/practice-desk')).PracticeDesk);

interface StageProps {
  /** The draft, or the moment of it that is being replayed. */
  view: DraftView;
  room: RoomState;
  client: DraftClient;
  display: Display;
}

/** The middle of the room: the options while the draft lasts, under a referee's controls, and then its result. */
export function Stage({ view, room, client, display }: StageProps): ReactNode {
  // The turn for which a referee is entering a choice. It lapses with the next event or undo.
  const [entering, setEntering] = useState<{ turn: number; after: number }>();
  if (entering && entering.after !== view.events.length) setEntering(undefined);

  const ended = hasEnded(view);
  const live = room.connection === 'live';
  const referees = room.referee && room.view.endedAt === null;
  const entered = referees ? openTurns(view).find(({ index }) => index === entering?.turn) : undefined;
  const feature: Feature | undefined = entered ? { turn: entered, mode: 'now' } : featureOf(view);
  // A captain who streams still has to choose.
  if (display.simplified && (ended || (view.viewer === 'spectator' && !referees))) return null;

  async function choose(choice: Choice): Promise<void> {
    await (entered ? client.act({ type: 'enter', ...choice }) : client.choose(choice));
  }

  return (
    <>
      {referees && view.bot && <PracticeDesk view={view} client={client} live={live} />}
      {referees && !view.bot && (
        <RefereeDesk
          view={view}
          client={client}
          live={live}
          entering={entered?.index}
          onEnter={(turn) => setEntering(turn === undefined ? undefined : { turn, after: view.events.length })}
        />
      )}
      <div className="order-2 flex min-w-0 flex-1 flex-col lg:min-h-40">
        {feature && !ended ? (
          <OptionPicker view={view} feature={feature} onChoose={live ? choose : undefined} />
        ) : (
          <DraftResult view={view} flipped={display.flipped} />
        )}
      </div>
    </>
  );
}
