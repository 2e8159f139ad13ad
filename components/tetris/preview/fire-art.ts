import { SPRITE } from './soldier-art';

const FLAME =
  'M10 21c-5 0-7.5-3.2-7-7 .3-2.4 1.8-3.6 2.2-6 1.2.8 1.8 2 2 3.2C7.8 7.6 8.6 4 11.6 1c-.2 4 5.6 7 5.6 13 0 4-2.6 7-7.2 7z';

export function drawFlame(pen: CanvasRenderingContext2D): void {
  for (const fill of ['#e8411c', '#ff9d26', '#fff0a6']) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(FLAME));
    pen.transform(0.64, 0, 0, 0.64, 3.6, 7.4);
  }
}

/** `progress` runs from 0 to 1. The blast outgrows its cell. */
export function drawBlast(pen: CanvasRenderingContext2D, progress: number): void {
  const radius = 7 + 19 * Math.sqrt(progress);
  pen.translate(SPRITE.width / 2, SPRITE.height / 2);
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  glow.addColorStop(0, '#fffbe0');
  glow.addColorStop(0.35, '#ffc23d');
  glow.addColorStop(0.7, '#e8541cb0');
  glow.addColorStop(1, '#e8541c00');
  pen.globalAlpha = 1 - progress ** 2;
  pen.fillStyle = glow;
  pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}
