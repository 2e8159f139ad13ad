'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Frame, Scene } from '@/lib/tetris/preview/scene';
import { aspectOf } from './ground-art';
import { Painter } from './painter';

/** As wide as its parent. */
export function SceneCanvas({ scene, frame }: { scene: Scene; frame: Frame }): ReactNode {
  const t = useTranslations('tetris.preview');
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const [hold, next] = [t('hold'), t('next')];

  useEffect(() => {
    if (!canvas.current) return;
    const font = getComputedStyle(canvas.current).fontFamily;
    const own = new Painter(canvas.current, scene, { hold, next, font });
    painter.current = own;
    const fit = (): void => void (painter.current === own && own.fit());
    const observer = new ResizeObserver(fit);
    observer.observe(canvas.current);
    void document.fonts.ready.then(fit);
    return () => {
      observer.disconnect();
      own.stop();
    };
  }, [scene, hold, next]);

  useEffect(() => painter.current?.show(frame), [scene, hold, next, frame]);

  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={t('picture')}
      style={{ aspectRatio: aspectOf(scene) }}
      className="block w-full font-display"
    />
  );
}
