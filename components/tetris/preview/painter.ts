import type { Figure, Frame, Scene } from '@/lib/tetris/preview/scene';
import { drawBlast, drawFlame } from './fire-art';
import { type Captions, drawGround } from './ground-art';
import { drawSoldier, SPRITE } from './soldier-art';

const DYING_MS = 520;

/** Paints one scene's frames on a canvas, with a pixel of canvas to each pixel of the screen. */
export class Painter {
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private ground = document.createElement('canvas');
  private figures: Figure[] = [];
  private dying: { figure: Figure; since: number }[] = [];
  private scale = 1;
  private request = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scene: Scene,
    private readonly captions: Captions,
  ) {}

  /** Call this first, and whenever the canvas changes size. */
  fit(): void {
    const { canvas, scene } = this;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    if (width === 0) return;
    this.scale = width / (scene.view.columns * SPRITE.width);
    canvas.width = width;
    canvas.height = Math.round(scene.view.rows * SPRITE.height * this.scale);
    this.sprites.clear();
    this.ground = this.sheet(canvas.width, canvas.height, (pen) => {
      pen.translate(-scene.view.column * SPRITE.width, -scene.view.row * SPRITE.height);
      drawGround(pen, scene, this.captions);
    });
    this.paint();
  }

  show({ figures, deaths }: Frame): void {
    this.figures = figures;
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) {
      this.dying.push(...deaths.map((figure) => ({ figure, since: performance.now() })));
    }
    this.paint();
  }

  stop(): void {
    cancelAnimationFrame(this.request);
  }

  private paint(): void {
    this.stop();
    const pen = this.canvas.getContext('2d');
    if (!pen) return;
    const now = performance.now();
    pen.drawImage(this.ground, 0, 0);
    for (const figure of this.figures) pen.drawImage(this.sprite(figure), ...this.cornerOf(figure));
    this.dying = this.dying.filter(({ since }) => now - since < DYING_MS);
    for (const { figure, since } of this.dying) {
      pen.save();
      pen.translate(...this.cornerOf(figure));
      pen.scale(this.scale, this.scale);
      this.paintDeath(pen, figure, (now - since) / DYING_MS);
      pen.restore();
    }
    if (this.dying.length > 0) this.request = requestAnimationFrame(() => this.paint());
  }

  private paintDeath(pen: CanvasRenderingContext2D, figure: Figure, progress: number): void {
    if (figure.kind === 'blast') return drawBlast(pen, progress);
    pen.globalAlpha = 1 - progress ** 2;
    pen.translate(SPRITE.width / 2, SPRITE.height);
    if (figure.kind !== 'flame') pen.rotate((Math.round(figure.column) % 2 ? 1.5 : -1.5) * Math.sqrt(progress));
    pen.drawImage(this.sprite(figure), -SPRITE.width / 2, -SPRITE.height, SPRITE.width, SPRITE.height);
  }

  private cornerOf({ row, column }: Figure): [x: number, y: number] {
    const { scale, scene } = this;
    return [
      Math.round((column - scene.view.column) * SPRITE.width * scale),
      Math.round((row - scene.view.row) * SPRITE.height * scale),
    ];
  }

  private sprite(figure: Figure): HTMLCanvasElement {
    const key = [figure.kind, figure.type, figure.colour, figure.facing].join();
    const sprite =
      this.sprites.get(key) ??
      this.sheet(SPRITE.width * this.scale, SPRITE.height * this.scale, (pen) => {
        if (figure.kind === 'flame') drawFlame(pen);
        else if (figure.kind === 'blast') drawBlast(pen, 0.02);
        else drawSoldier(pen, figure);
      });
    this.sprites.set(key, sprite);
    return sprite;
  }

  private sheet(width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement {
    const sheet = document.createElement('canvas');
    [sheet.width, sheet.height] = [Math.ceil(width), Math.ceil(height)];
    const pen = sheet.getContext('2d');
    pen?.scale(this.scale, this.scale);
    if (pen) draw(pen);
    return sheet;
  }
}
