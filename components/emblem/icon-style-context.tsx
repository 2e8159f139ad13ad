'use client';

import { useSearchParams } from 'next/navigation';
import { createContext, type ReactNode, useMemo, useState } from 'react';
import { ICON_STYLE_COOKIE, type IconStyle, parseIconStyle } from '@/lib/art/icon-style';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

interface IconStyling {
  /** The styles that the operator's pack supplies. Absent without a pack. */
  packStyles?: IconStyle[];
  style: IconStyle;
  choose?: (style: IconStyle) => void;
}

export const IconStyleContext = createContext<IconStyling>({ style: 'units' });

interface IconStyleProviderProps extends Pick<IconStyling, 'packStyles'> {
  remembered?: IconStyle;
  children: ReactNode;
}

/** A link's `iconStyle` wins over the remembered choice without replacing it. A new choice wins over both. */
export function IconStyleProvider({ packStyles, remembered, children }: IconStyleProviderProps): ReactNode {
  const asked = parseIconStyle(useSearchParams().get('iconStyle'));
  const [chosen, setChosen] = useState<IconStyle>();
  const style =
    chosen ?? asked ?? packStyles?.find((supplied) => supplied === remembered) ?? packStyles?.[0] ?? 'units';

  const styling = useMemo(() => {
    function choose(next: IconStyle): void {
      setChosen(next);
      document.cookie = `${ICON_STYLE_COOKIE}=${next}; path=/; samesite=lax; max-age=${YEAR_SECONDS}`;
    }
    return { packStyles, style, choose };
  }, [packStyles, style]);

  return <IconStyleContext value={styling}>{children}</IconStyleContext>;
}
