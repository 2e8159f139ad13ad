import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import type { Frame, Scene } from '@/lib/tetris/preview/scene';
import { aspectOf, surroundOf } from './ground-art';
import { SceneCanvas } from './scene-canvas';

interface ScreenProps {
  scene: Scene;
  frame: Frame;
  /** Announcements and endings are shown only in play. */
  playing?: boolean;
}

/** The map on a canvas, and over it the objectives panel as real text, sized in cells so that the two scale alike. */
export function Screen({ scene, frame, playing }: ScreenProps): ReactNode {
  const t = useTranslations('tetris.preview');
  const [title, figures = '', ...rest] = frame.objectives;
  const news = playing ? rest : [];
  const style = { '--aspect': aspectOf(scene), '--cell': `calc(100cqw / ${scene.view.columns})` } as CSSProperties;
  return (
    <div style={{ background: surroundOf(scene) }} className="grid size-full place-items-center">
      {' '}
      <div
        style={style}
        className="@container relative w-full max-w-[calc(max(100svh-16.5rem,19rem)*var(--aspect))] text-[#f7efd9]"
      >
        <SceneCanvas scene={scene} frame={frame} />
        <div
          role="group"
          aria-label={t('panel')}
          className={clsx(
            'absolute top-[calc(var(--cell)*5.8)] left-[calc(var(--cell)*0.45)] w-[calc(var(--cell)*6.4)] p-[0.6em]',
            'rounded-xs border border-[#c9a55a] bg-[#0b0906]/85 text-[length:max(0.625rem,var(--cell)*0.52)] leading-snug',
          )}
        >
          <p className="border-b border-[#c9a55a]/50 pb-[0.3em] font-display text-[1.1em] font-bold text-gilt">
            <span className="line-clamp-3">{title}</span>
          </p>
          {figures.split('\n').map((line, index) => {
            const [, name = '', figure = line] = /^(.*: )(.*)$/.exec(line) ?? [];
            return (
              <p key={index} className="mt-[0.3em] flex flex-wrap items-baseline justify-between">
                <span className="text-[#cfc6ae]">{name}</span>
                <span className={clsx('ml-auto font-semibold tabular-nums', index === 0 && 'text-[1.5em]/none')}>
                  {figure}
                </span>
              </p>
            );
          })}
        </div>
        <div
          role="status"
          className="pointer-events-none absolute inset-x-0 top-[24%] flex flex-col items-center gap-1 text-center"
        >
          {news.map((text) => (
            <News key={text} text={text} />
          ))}
          {news.length > 0 && <p className="sr-only">{figures.split('\n')[0]}</p>}
        </div>
      </div>
    </div>
  );
}

/** One line is an announcement, which must not hide the game. More is an ending. */
function News({ text }: { text: string }): ReactNode {
  const [headline, ...lines] = text.split(/\n|(?<=!) /);
  return lines.length === 0 ? (
    <p className="font-display text-[length:calc(var(--cell)*0.95)]/tight font-bold text-gilt transition-transform duration-200 [text-shadow:0_0_3px_#000,0_2px_8px_#000] starting:scale-150">
      {text}
    </p>
  ) : (
    <div className="max-w-[38%] min-w-36 space-y-1 rounded-sm border border-gilt bg-[#0b0906]/95 p-3 text-xs sm:text-sm">
      <p className="font-display text-[1.25em] font-bold text-gilt">{headline}</p>
      <p className="whitespace-pre-line">{lines.join('\n')}</p>
    </div>
  );
}
