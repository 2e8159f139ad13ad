'use client';

import { clsx } from 'clsx';
import { type ReactNode, use, useState } from 'react';
import type { Facing } from '@/lib/art/icon-style';
import { optionArtUrl, type Pictured, pictureSource } from '@/lib/art/picture-source';
import { IconStyleContext } from './icon-style-context';

/** Holds the place until our own drawing comes. Every drawing covers it, so nothing has to take it away. */
const PLACEHOLDER = 'bg-[radial-gradient(closest-side,var(--color-line)_70%,transparent_72%)]';

interface OptionArtProps {
  option: Pictured;
  /** Which way it looks, if it is an animated unit. */
  facing?: Facing;
  className?: string;
}

/**
 * A square picture that fills its box: the one that the preset names, or the operator's, or our own. It is decorative:
 * always show the option's name with it.
 */
export function OptionArt({ option, facing = 'left', className }: OptionArtProps): ReactNode {
  const { packStyles, style } = use(IconStyleContext);
  const [failed, setFailed] = useState<string>();
  const source = pictureSource(option, { style, facing });
  const file = source?.kind === 'pack' && (packStyles || option.images) ? source.file : undefined;
  const named = source && source.kind !== 'pack' ? source.url : undefined;
  const wanted = named ?? optionArtUrl(option, file);
  const certainlyOurs = failed === wanted || !(named || packStyles);

  return (
    // eslint-disable-next-line @next/next/no-img-element -- Next's optimiser would have the server fetch outside pictures.
    <img
      loading="lazy"
      fetchPriority="low"
      referrerPolicy="no-referrer"
      src={failed === wanted ? optionArtUrl(option) : wanted}
      alt=""
      draggable={false}
      onError={() => setFailed(wanted)}
      ref={(image) => {
        // It may have failed before this script was there to hear of it.
        if (!certainlyOurs && image?.complete && image.currentSrc && !image.naturalWidth) setFailed(wanted);
      }}
      className={clsx('aspect-square object-contain', certainlyOurs && PLACEHOLDER, className)}
    />
  );
}
