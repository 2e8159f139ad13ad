import type { Typesetter } from '@/lib/art/lettering';
import type { Words } from '../words';

/** What a result picture is drawn with. */
export interface Studio {
  t: Words;
  typesetter: Typesetter;
  /** By option id, as `data:` addresses. Any other option gets our own drawing. */
  pictures: ReadonlyMap<string, string>;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The site's dark theme. */
export const COLOURS = {
  page: '#0d111b',
  panel: '#151b29',
  raised: '#20283b',
  line: '#2d364d',
  lineStrong: '#6d7894',
  ink: '#f2ecdd',
  muted: '#a9b0c2',
  gold: '#e9bd5c',
  host: '#7fb2ff',
  guest: '#ff9f5e',
  pick: '#6fd694',
  ban: '#ff8792',
  snipe: '#cda2ff',
  steal: '#56d6dc',
};
