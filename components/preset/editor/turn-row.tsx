import { clsx } from 'clsx';
import { ArrowDown, ArrowUp, ChevronRight, CircleAlert, Copy, Trash2, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useState } from 'react';
import { Button } from '@/components/ui/button';
import type { Turn } from '@/lib/preset/preset';
import type { Problem, Warning } from '@/lib/preset/problem';
import { ACTION_LOOK } from '../action-look';
import { FindingText } from '../findings';

const COMMANDS = [
  ['up', ArrowUp],
  ['down', ArrowDown],
  ['duplicate', Copy],
  ['remove', Trash2],
] as const;
export type TurnCommand = (typeof COMMANDS)[number][0];

const EDGES = { host: 'border-l-host', guest: 'border-l-guest', none: 'border-l-neutral' };

interface TurnRowProps {
  turn: Turn;
  number: number;
  last: boolean;
  sentence: string;
  findings: (Problem | Warning)[];
  onCommand: (command: TurnCommand) => void;
  /** The settings, shown once the row is opened. */
  children: ReactNode;
}

export function TurnRow({ turn, number, last, sentence, findings, onCommand, children }: TurnRowProps): ReactNode {
  const t = useTranslations('presets.turns');
  const findingsId = useId();
  const [open, setOpen] = useState(false);
  const { Icon, colour } = ACTION_LOOK[turn.action];
  const refused = findings.some((finding) => 'code' in finding);
  return (
    <li
      aria-label={t('number', { number })}
      className={clsx(
        'rounded-sm border border-l-3',
        EDGES[turn.owner],
        refused ? 'border-y-danger/60 border-r-danger/60 bg-danger/5' : 'bg-sunken/50',
        turn.parallel ? '-mb-px rounded-b-none' : 'mb-1.5',
      )}
    >
      <div className="flex flex-wrap items-center justify-end">
        <button
          type="button"
          aria-expanded={open}
          aria-describedby={findingsId}
          data-problem={refused || undefined}
          onClick={() => setOpen(!open)}
          className="flex min-h-10 min-w-0 grow basis-64 items-center gap-2 px-2 py-1.5 text-left text-sm hover:text-gold"
        >
          <ChevronRight
            aria-hidden
            className={clsx('size-4 shrink-0 text-muted transition-transform', open && 'rotate-90')}
          />
          <span className="min-w-4 shrink-0 text-right text-muted tabular-nums">{number}</span>
          <Icon aria-hidden className={clsx('size-4 shrink-0', colour)} />
          <span className="min-w-0">{sentence}</span>
        </button>
        <div className="flex px-1">
          {COMMANDS.map(([command, CommandIcon]) => {
            const stuck = (command === 'up' && number === 1) || (command === 'down' && last);
            const label = t(command, { number });
            return (
              <Button
                key={command}
                size="icon"
                variant="ghost"
                aria-label={label}
                title={label}
                aria-disabled={stuck}
                onClick={() => stuck || onCommand(command)}
              >
                <CommandIcon aria-hidden />
              </Button>
            );
          })}
        </div>
      </div>
      <div id={findingsId}>
        {findings.map((finding) => (
          <p
            key={finding.kind}
            className={clsx(
              'flex gap-2 px-2 pb-2 text-sm [&>svg]:mt-0.5 [&>svg]:size-4 [&>svg]:shrink-0',
              refused ? 'text-danger' : 'text-warning',
            )}
          >
            {refused ? <CircleAlert aria-hidden /> : <TriangleAlert aria-hidden />}
            <span className="min-w-0">
              <FindingText finding={finding} />
            </span>
          </p>
        ))}
      </div>
      {open && children}
    </li>
  );
}
