import type { ReactNode } from 'react';
import type { Option } from '@/lib/preset/preset';

interface OptionArtProps {
  option: Pick<Option, 'id' | 'name'>;
  className?: string;
}

/** A square picture that fills its box. It is decorative: always show the option's name with it. */
export function OptionArt({ option, className }: OptionArtProps): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={className}>
      <path d="M9 3h82v45c0 25-19 41-41 50C28 89 9 73 9 48z" className="fill-raised stroke-gold stroke-2" />
      <text x="50" y="60" textAnchor="middle" className="fill-gold font-display text-[40px] font-bold">
        {[...option.name][0]}
      </text>
    </svg>
  );
}
