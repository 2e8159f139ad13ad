import type { ReactNode } from 'react';
import { blazonOf } from '@/lib/heraldry/blazons';
import { landscapeOf } from '@/lib/heraldry/landscape';
import type { Option } from '@/lib/preset/preset';
import { LandscapeArt } from './landscape-art';
import { ShieldArt } from './shield-art';

interface OptionArtProps {
  option: Pick<Option, 'id' | 'name'>;
  className?: string;
}

/** A square picture that fills its box. It is decorative: always show the option's name with it. */
export function OptionArt({ option, className }: OptionArtProps): ReactNode {
  const blazon = blazonOf(option.id);
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={className}>
      {blazon ? <ShieldArt blazon={blazon} /> : <LandscapeArt landscape={landscapeOf(option)} />}
    </svg>
  );
}
