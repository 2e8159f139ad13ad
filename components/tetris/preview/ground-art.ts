import type { Area } from '@/lib/tetris/geometry';
import type { Scene } from '@/lib/tetris/preview/scene';
import { SPRITE } from './soldier-art';

/** Hue, saturation and lightness by the terrain's id in the game data, darkened so that the soldiers stand out. */
const TERRAINS: Partial<Record<number, [number, number, number]>> = {
  0: [102, 32, 22],
  6: [44, 30, 22],
  14: [34, 44, 46],
  24: [34, 10, 26],
  32: [208, 26, 76],
  47: [228, 30, 8],
};
const OTHER_TERRAIN = [60, 12, 22] as const;

/** Pixels a cell, before the terrain is stretched. */
const BLEND = 1.5;

export interface Captions {
  hold: string;
  next: string;
  font: string;
}

export function aspectOf({ view }: Scene): number {
  return (view.columns * SPRITE.width) / (view.rows * SPRITE.height);
}

/** For the room around the canvas. */
export function surroundOf({ tiles }: Scene): string {
  const [hue, saturation, lightness] = TERRAINS[tiles[0]?.terrain ?? -1] ?? OTHER_TERRAIN;
  return `hsl(${hue + 2} ${saturation}% ${lightness + 1}%)`;
}

/** The map's tiles, and over them a frame for the board and each box. The origin is the corner of cell (0, 0). */
export function drawGround(pen: CanvasRenderingContext2D, scene: Scene, captions: Captions): void {
  drawTerrain(pen, scene);
  drawFrame(pen, scene.board);
  pen.fillStyle = '#ffffff0a';
  for (let column = 1; column < scene.board.columns; column += 2) {
    pen.fillRect(column * SPRITE.width, 0, SPRITE.width, scene.board.rows * SPRITE.height);
  }
  if (scene.hold) drawFrame(pen, scene.hold, captions.hold, captions.font);
  scene.previews.forEach((box, index) => drawFrame(pen, box, index === 0 ? captions.next : '', captions.font));
}

/** The tiles are drawn small and stretched, which blends their edges as the game does. */
function drawTerrain(pen: CanvasRenderingContext2D, scene: Scene): void {
  const { view, tiles, tileSize } = scene;
  const sheet = document.createElement('canvas');
  [sheet.width, sheet.height] = [Math.ceil(view.columns * BLEND), Math.ceil(view.rows * BLEND)];
  const small = sheet.getContext('2d');
  if (!small) return;
  small.fillStyle = surroundOf(scene);
  small.fillRect(0, 0, sheet.width, sheet.height);
  small.scale(sheet.width / view.columns, sheet.height / view.rows);
  small.translate(0.5 - view.column, 0.5 - view.row);
  const [across, down] = [tileSize.columns * 0.65, tileSize.rows * 0.65];
  const tufts = new Path2D();
  tiles.forEach(({ row: y, column: x, terrain }, index) => {
    const [hue, saturation, lightness] = TERRAINS[terrain] ?? OTHER_TERRAIN;
    const grain = Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;
    // The floor's corners stick out from under the frames, and would look like stains at full strength.
    small.globalAlpha = terrain === tiles[0]?.terrain ? 1 : 0.2;
    small.fillStyle = `hsl(${hue + grain * 4} ${saturation}% ${lightness + grain * 3}%)`;
    small.fill(new Path2D(`M${x - across} ${y}L${x} ${y - down}L${x + across} ${y}L${x} ${y + down}z`));
    if (grain > 0.75) tufts.addPath(new Path2D(`M${x * SPRITE.width} ${y * SPRITE.height}l-1-3m3 3v-4m2 4l1-3`));
  });
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(sheet, ...rectangleOf(view, 0));
  pen.strokeStyle = '#ffffff24';
  pen.lineWidth = 0.7;
  pen.stroke(tufts);
}

function rectangleOf({ row, column, rows, columns }: Area, margin: number): [number, number, number, number] {
  const { width, height } = SPRITE;
  return [column * width - margin, row * height - margin, columns * width + 2 * margin, rows * height + 2 * margin];
}

function drawFrame(pen: CanvasRenderingContext2D, area: Area, caption = '', font = ''): void {
  const [x, y, width, height] = rectangleOf(area, 3);
  pen.beginPath();
  pen.roundRect(x, y, width, height, 3);
  pen.fillStyle = '#100d08d9';
  pen.fill();
  pen.strokeStyle = '#c9a55a';
  pen.lineWidth = 1.2;
  pen.stroke();
  if (!caption) return;
  pen.font = `bold 13px ${font}`;
  pen.textAlign = 'center';
  pen.strokeStyle = '#100d08';
  pen.lineWidth = 2.6;
  pen.lineJoin = 'round';
  pen.strokeText(caption, x + width / 2, y - 6);
  pen.fillStyle = '#f7e6b8';
  pen.fillText(caption, x + width / 2, y - 6);
}
