import { letter, type Typesetter } from '@/lib/art/lettering';
import { tag } from '@/lib/art/svg';
import type { Option } from '@/lib/preset/preset';
import { blazonOf } from './blazons';
import { drawFramed, INK } from './draw-frame';
import { drawArms, drawShield } from './draw-shield';
import { factionFieldOf } from './faction-field';
import { landscapeOf } from './landscape';
import { monogramOf } from './monogram';

const TILE_OUTLINE = 'M14 4h72l10 10v72L86 96H14L4 86V14z';

const MONOGRAM = { x: 50, minSize: 20, face: 'display', anchor: 'middle', fill: '#fff6d8', outline: INK } as const;

/** Our own picture of any option, as SVG in a box from 0 to 100 each way: arms, a lettered shield or a landscape. */
export function drawOption(option: Pick<Option, 'id' | 'name'>, typesetter: Typesetter): string {
  const field = factionFieldOf(option.id);
  if (field)
    return drawShield(field, letter(typesetter, monogramOf(option), { ...MONOGRAM, y: 59, size: 42, maxWidth: 66 }));

  const blazon = blazonOf(option.id) ?? blazonOf(option.name);
  if (blazon) return drawArms(blazon);

  const { layers, monogram } = landscapeOf(option);
  return drawFramed({
    id: 'tile',
    outline: TILE_OUTLINE,
    ground: layers.map(({ path, colour }) => tag('path', { d: path, fill: colour })),
    bearing: letter(typesetter, monogram, { ...MONOGRAM, y: 84, size: 34, maxWidth: 76 }),
  });
}
