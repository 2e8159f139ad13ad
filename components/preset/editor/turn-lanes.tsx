import {
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  type DraggableSyntheticListeners,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { clsx } from 'clsx';
import { Link2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useRef } from 'react';
import { SideMark } from '@/components/ui/side-mark';
import { LANES } from '@/lib/preset/edit-turns';
import type { Turn } from '@/lib/preset/preset';
import { turnRuns } from '@/lib/preset/turn-runs';
import type { KeyedTurn } from './keyed-turns';

/** What a turn's card needs from its row. */
export interface Placing {
  /** Whether it shares the row's first line with its partner. */
  abreast: boolean;
  gripListeners: DraggableSyntheticListeners;
  gripHintId: string;
}

interface TurnLanesProps {
  turns: KeyedTurn[];
  onMove: (index: number, rows: number, lanes: number) => void;
  children: (turn: KeyedTurn, index: number, placing: Placing) => ReactNode;
}

const silent = (): undefined => undefined;

/** The panel announces each move itself, in the reader's language. */
const ANNOUNCEMENTS: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};
const DRAG = { activationConstraint: { distance: 4 } };

/** Lanes lie a third of the width apart, or a quarter on a phone, where they overlap. */
const LANES_ACROSS = 3.5;

/** A row for each turn or pair, across the host's, the server's and the guest's lane. */
export function TurnLanes({ turns, onMove, children }: TurnLanesProps): ReactNode {
  const t = useTranslations('presets.turns');
  const id = useId();
  const list = useRef<HTMLOListElement>(null);
  const sensors = useSensors(useSensor(PointerSensor, DRAG));
  const runs = turnRuns(turns).map((run) => ({
    first: run[0] ?? 0,
    turns: run.flatMap((index) => turns[index] ?? []),
  }));
  const keys = runs.map((run) => `${run.turns[0]?.key}`);

  function drop({ active, over, delta, activatorEvent: { target } }: DragEndEvent): void {
    const card = target instanceof Element ? target.closest<HTMLElement>('[data-turn]') : null;
    if (!card || !list.current) return;
    const rows = keys.indexOf(`${(over ?? active).id}`) - keys.indexOf(`${active.id}`);
    onMove(Number(card.dataset.turn), rows, Math.round((delta.x * LANES_ACROSS) / list.current.clientWidth));
  }

  return (
    <div className="relative isolate -mx-1 overflow-x-clip px-1">
      <div aria-hidden className="absolute inset-x-1 inset-y-0 -z-10 grid grid-cols-3 overflow-hidden rounded-sm">
        <div className="border-t-2 border-host bg-host/6" />
        <div className="border-t-2 border-neutral/60" />
        <div className="border-t-2 border-guest bg-guest/6" />
      </div>
      <div aria-hidden className="grid grid-cols-3 pt-3 pb-2 text-center font-display text-sm font-bold tracking-wide">
        {LANES.map((lane) => (
          <p key={lane}>
            <SideMark side={lane} /> {t(`lanes.${lane}`)}
          </p>
        ))}
      </div>
      <p id={`${id}-hint`} hidden>
        {t('gripHint')}
      </p>
      <DndContext
        id={id}
        sensors={sensors}
        collisionDetection={closestCenter}
        autoScroll={{ threshold: { x: 0, y: 0.15 } }}
        accessibility={{ announcements: ANNOUNCEMENTS, screenReaderInstructions: { draggable: t('gripHint') } }}
        onDragEnd={drop}
      >
        <SortableContext items={keys} strategy={verticalListSortingStrategy}>
          <ol ref={list} aria-label={t('list')} className="space-y-1.5 p-1.5">
            {runs.map((run, at) => (
              <Row key={keys[at]} id={keys[at] ?? ''} turns={run.turns}>
                {(placing) =>
                  run.turns.map((turn, place) =>
                    children(turn, run.first + place, { ...placing, gripHintId: `${id}-hint` }),
                  )
                }
              </Row>
            ))}
          </ol>
        </SortableContext>
      </DndContext>
    </div>
  );
}

interface RowProps {
  id: string;
  turns: Turn[];
  children: (placing: Omit<Placing, 'gripHintId'>) => ReactNode;
}

function Row({ id, turns, children }: RowProps): ReactNode {
  const t = useTranslations('rules.strip');
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id });
  const abreast = turns.some(({ owner }) => owner === 'host') && turns.some(({ owner }) => owner === 'guest');
  return (
    <li
      ref={setNodeRef}
      style={{ transform: CSS.Translate.toString(transform), transition }}
      className={clsx('relative grid grid-cols-12 gap-1.5', isDragging && 'z-10 opacity-90 drop-shadow-lg')}
    >
      {children({ abreast, gripListeners: listeners })}
      {turns.length > 1 && (
        <p
          aria-hidden
          className={clsx(
            'pointer-events-none flex items-center justify-center gap-1.5 text-xs text-muted',
            abreast ? 'z-10 col-[5/9] row-start-1' : 'col-span-full',
          )}
        >
          <span className="h-px flex-1 bg-line-strong max-sm:hidden" />
          <Link2 className="size-4 shrink-0 rounded-full bg-ink p-0.5 text-page" />
          <span className="max-sm:hidden">{t('parallel')}</span>
          <span className="h-px flex-1 bg-line-strong max-sm:hidden" />
        </p>
      )}
    </li>
  );
}
