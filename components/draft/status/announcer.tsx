import { useState, type ReactNode } from 'react';
import { newsBetween } from '@/lib/draft/board';
import type { DraftView, SeenEvent } from '@/lib/draft/view';
import { useEventWords } from './use-event-words';

/** Reads each new or newly revealed choice out to a screen reader. */
export function Announcer({ view }: { view: DraftView }): ReactNode {
  const eventWords = useEventWords(view);
  const [heard, setHeard] = useState<{ view: DraftView; news: SeenEvent[] }>({ view, news: [] });
  if (heard.view.events.length !== view.events.length) setHeard({ view, news: newsBetween(heard.view, view) });
  return (
    <div role="log" className="sr-only">
      {heard.news.map((event) => (
        <p key={`${event.turn} ${event.type}`}>{eventWords(event)}</p>
      ))}
    </div>
  );
}
