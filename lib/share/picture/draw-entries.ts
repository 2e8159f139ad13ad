import { letter } from '@/lib/art/lettering';
import { tag } from '@/lib/art/svg';
import { optionLabel } from '@/lib/catalog/option-label';
import { drawOption } from '@/lib/heraldry/draw-option';
import { SHIELD_OUTLINE } from '@/lib/heraldry/shield';
import type { Entry } from '../outcome';
import { type Box, COLOURS, type Studio } from './studio';

/** More would be too small to read, so the last place counts the rest. */
export const MAX_PICKS = 20;
export const MAX_BAN_ROWS = 3;
export const BAN_ROW = 36;

const MIN_PICK_WIDTH = 92;
const MIN_BAN_WIDTH = 124;
const MAX_ART = 190;
/** A ban must not outshine the decider beside it. */
const MAX_BAN_ART = 92;

function labelOf({ option }: Entry, { t, typesetter }: Studio): string {
  if (option === 'to-come') return '';
  if (option === 'hidden') return t('hidden');
  return typesetter.printable(optionLabel(option)) || typesetter.printable(option.id) || '?';
}

/** In a box from 0 to 100 each way. */
function drawFace({ option }: Entry, { typesetter, pictures }: Studio): string {
  const blank = { d: SHIELD_OUTLINE, fill: COLOURS.raised, 'stroke-width': 2 };
  if (option === 'to-come')
    return tag('path', { ...blank, 'fill-opacity': 0.5, stroke: COLOURS.lineStrong, 'stroke-dasharray': '5 5' });
  if (option === 'hidden') {
    const mark = letter(typesetter, '?', {
      x: 50,
      y: 64,
      size: 56,
      face: 'display',
      anchor: 'middle',
      fill: COLOURS.gold,
    });
    return tag('path', { ...blank, stroke: COLOURS.gold }) + mark;
  }
  const href = pictures.get(option.id);
  return href ? tag('image', { href, x: 2, y: 2, width: 96, height: 96 }) : drawOption(option, typesetter);
}

function drawArt(entry: Entry, { x, y, size }: { x: number; y: number; size: number }, studio: Studio): string {
  const face = drawFace(entry, studio);
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  if (entry.lostTo) return tag('g', { transform, opacity: 0.45 }, face);
  if (entry.action !== 'ban' || typeof entry.option === 'string') return tag('g', { transform }, face);
  const strike = { d: 'M8 92 92 8', stroke: COLOURS.ban, 'stroke-width': 2 + 180 / size, 'stroke-linecap': 'round' };
  return tag('g', { transform }, tag('g', { opacity: 0.6 }, face), tag('path', strike));
}

function drawRibbon({ lostTo, action, option }: Entry, x: number, y: number, { t, typesetter }: Studio): string {
  const taken = action === 'steal' && option !== 'to-come';
  if (!lostTo && !taken) return '';
  const text = t(lostTo === 'snipe' ? 'sniped' : lostTo ? 'stolen' : 'steal').toUpperCase();
  return (
    tag('rect', { x: x - 34, y: y - 10, width: 68, height: 20, rx: 3, fill: COLOURS[lostTo ?? 'steal'] }) +
    letter(typesetter, text, { x, y: y + 5, size: 14, minSize: 9, maxWidth: 62, anchor: 'middle', fill: COLOURS.page })
  );
}

/** The grid in which this many picks come out largest, of those that leave room for a name. */
function bestGrid(
  count: number,
  { width, height }: Box,
  maxArt: number,
): { columns: number; art: number; labelSize: number } {
  const grids = Array.from({ length: Math.min(count, Math.floor(width / MIN_PICK_WIDTH)) }, (_, index) => {
    const columns = index + 1;
    const [across, down] = [width / columns, height / Math.ceil(count / columns)];
    const labelSize = Math.max(14, Math.min(28, across / 6.2, down / 5, maxArt / 4.5));
    return { columns, labelSize, art: Math.min(maxArt, across - 20, down - labelSize - 12) };
  });
  // A few pixels of picture are not worth a narrower name.
  return grids.reduce((best, grid) => (grid.art > best.art * 1.05 ? grid : best));
}

/** The first of the entries, and how many did not fit in that many places. */
function fitInto(places: number, entries: Entry[]): (Entry | number)[] {
  return entries.length > places ? [...entries.slice(0, places - 1), entries.length - places + 1] : entries;
}

/** `sizedFor` is the number of picks that sets their size, so that both sides' can match. */
export function drawPicks(entries: Entry[], box: Box, sizedFor: number, studio: Studio): string[] {
  if (entries.length === 0) return [];
  const places = Math.min(sizedFor, MAX_PICKS, 4 * Math.floor(box.width / MIN_PICK_WIDTH));
  const shown = fitInto(places, entries);
  const { columns, art, labelSize } = bestGrid(places, box, entries[0]?.action === 'ban' ? MAX_BAN_ART : MAX_ART);
  const rows = Math.ceil(shown.length / columns);
  const across = Math.min(box.width / columns, 2 * MAX_ART);
  const cell = art + labelSize + 4;
  const down = Math.min(box.height / rows, cell + 24);

  return shown.map((entry, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, shown.length - row * columns);
    const x = box.x + box.width / 2 + ((index % columns) - (inRow - 1) / 2) * across;
    const y = box.y + box.height / 2 + (row - (rows - 1) / 2) * down - cell / 2;
    const centred = { x, anchor: 'middle', maxWidth: across - 8 } as const;
    if (typeof entry === 'number') {
      const more = studio.t('plus', { count: entry });
      return letter(studio.typesetter, more, { ...centred, y: y + cell / 2 + 9, size: 26, fill: COLOURS.gold });
    }
    const fill = entry.lostTo || entry.action === 'ban' || entry.option === 'hidden' ? COLOURS.muted : COLOURS.ink;
    const label = { ...centred, y: y + art + labelSize, size: labelSize, minSize: Math.max(13, labelSize * 0.7), fill };
    return (
      drawArt(entry, { x: x - art / 2, y, size: art }, studio) +
      drawRibbon(entry, x, y + art - 12, studio) +
      letter(studio.typesetter, labelOf(entry, studio), label)
    );
  });
}

export const banColumns = (width: number): number => Math.max(1, Math.floor(width / MIN_BAN_WIDTH));

export function drawBans(entries: Entry[], box: Box, studio: Studio): string[] {
  const rows = box.height / BAN_ROW;
  const shown = fitInto(rows * banColumns(box.width), entries);
  const columns = Math.ceil(shown.length / rows);
  const across = Math.min(box.width / columns, 250);
  return shown.map((entry, index) => {
    const x = box.x + (index % columns) * across;
    const y = box.y + Math.floor(index / columns) * BAN_ROW;
    const label = { x: x + 36, y: y + 22, size: 17, minSize: 13, maxWidth: across - 41, fill: COLOURS.muted };
    if (typeof entry === 'number')
      return letter(studio.typesetter, studio.t('more', { count: entry }), { ...label, x: x + 4, fill: COLOURS.gold });
    return drawArt(entry, { x, y, size: 32 }, studio) + letter(studio.typesetter, labelOf(entry, studio), label);
  });
}
