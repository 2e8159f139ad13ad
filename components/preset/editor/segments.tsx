import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface SegmentsProps<Value> {
  label: string;
  segments: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of buttons of which one is pressed. */
export function Segments<Value extends string>({ label, segments, value, onChange }: SegmentsProps<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex flex-wrap gap-1 rounded-sm border bg-sunken p-1">
      {segments.map((segment) => (
        <button
          key={segment.value}
          type="button"
          aria-pressed={segment.value === value}
          onClick={() => onChange(segment.value)}
          className={clsx(
            'min-h-8 min-w-0 grow truncate rounded-xs px-2 text-sm font-semibold',
            segment.value === value
              ? 'bg-raised text-ink shadow-[inset_0_-2px_var(--color-gold)]'
              : 'text-muted hover:text-ink',
          )}
        >
          {segment.label}
        </button>
      ))}
    </div>
  );
}
