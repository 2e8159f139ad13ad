import type { Area } from '@/lib/tetris/geometry';
import type { Scene } from '@/lib/tetris/preview/scene';
import { SPRITE } from './soldier-art';

/** Hue, saturation and lightness by the terrain's id in the game data, darkened so that the soldiers stand out. */
const TERRAINS: Partial<Record<number, [number, number, number]>> = {
  0: [102, 32, 22],
  6: [44, 30, 22],
  14: [38, 40, 40],
  24: [34, 10, 26],
  32: [208, 22, 62],
  47: [228, 30, 8],
};
const OTHER_TERRAIN = [60, 12, 22] as const;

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
  const across = (scene.tileSize.columns * SPRITE.width) / 2 + 0.4;
  const down = (scene.tileSize.rows * SPRITE.height) / 2 + 0.4;
  scene.tiles.forEach(({ row, column, terrain }, index) => {
    const [x, y] = [(column + 0.5) * SPRITE.width, (row + 0.5) * SPRITE.height];
    const [hue, saturation, lightness] = TERRAINS[terrain] ?? OTHER_TERRAIN;
    const grain = Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;
    pen.fillStyle = `hsl(${hue + grain * 5} ${saturation}% ${lightness + grain * 2.2}%)`;
    pen.fill(new Path2D(`M${x - across} ${y}L${x} ${y - down}L${x + across} ${y}L${x} ${y + down}z`));
    pen.strokeStyle = `hsl(${hue} ${saturation}% ${lightness + 9}%)`;
    pen.lineWidth = 0.7;
    if (grain > 0.72) pen.stroke(new Path2D(`M${x - 2} ${y}l-1-3m3 3v-4m2 4l1-3`));
  });

  drawFrame(pen, scene.board);
  pen.fillStyle = '#ffffff0a';
  for (let column = 1; column < scene.board.columns; column += 2) {
    pen.fillRect(column * SPRITE.width, 0, SPRITE.width, scene.board.rows * SPRITE.height);
  }
  if (scene.hold) drawFrame(pen, scene.hold, captions.hold, captions.font);
  scene.previews.forEach((box, index) => drawFrame(pen, box, index === 0 ? captions.next : '', captions.font));
}

function drawFrame(pen: CanvasRenderingContext2D, area: Area, caption = '', font = ''): void {
  const [x, y] = [area.column * SPRITE.width - 3, area.row * SPRITE.height - 3];
  const [width, height] = [area.columns * SPRITE.width + 6, area.rows * SPRITE.height + 6];
  pen.beginPath();
  pen.roundRect(x, y, width, height, 3);
  pen.fillStyle = '#0b0906a6';
  pen.fill();
  pen.strokeStyle = '#c9a55a';
  pen.lineWidth = 1.2;
  pen.stroke();
  if (!caption) return;
  pen.font = `bold 13px ${font}`;
  pen.textAlign = 'center';
  pen.fillStyle = '#f7e6b8';
  pen.fillText(caption, x + width / 2, y - 6);
}
