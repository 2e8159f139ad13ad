'use client';

import { clsx } from 'clsx';
import { LoaderCircle, Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { actionForKey, installFields } from '@/lib/tetris/install/install-settings';
import { scenarioName } from '@/lib/tetris/install/paths';
import type { TetrisSettings } from '@/lib/tetris/settings';
import { TICKS_PER_SECOND } from '@/lib/tetris/timing';
import { saveFile } from '../save-file';
import { ControlPad, REPEATING } from './control-pad';
import { LOADING, PreviewPlayer } from './preview-player';
import { Screen } from './screen';

const PAUSE_KEYS = ['Escape', 'F3'];

export function Preview({ settings }: { settings: TetrisSettings }): ReactNode {
  const t = useTranslations('tetris.preview');
  const helpId = useId();
  const stage = useRef<HTMLDivElement>(null);
  const player = usePlayer(settings);
  const { phase, shown, fault } = useSyncExternalStore(player.subscribe, player.read, () => LOADING);
  const playing = phase === 'playing';

  function play(): void {
    stage.current?.focus({ preventScroll: true });
    stage.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    player.play(TICKS_PER_SECOND[settings.gameSpeed]);
  }

  function readKey(event: KeyboardEvent): void {
    if (event.target !== stage.current) return;
    const action = playing ? actionForKey(settings.keys, event) : undefined;
    const toggles = PAUSE_KEYS.includes(event.key) || (!playing && (event.key === 'Enter' || event.key === ' '));
    if (!action && !toggles) return;
    event.preventDefault();
    if (event.repeat && !(action && REPEATING.includes(action))) return;
    if (action) player.press(action);
    else if (playing) player.pause();
    else play();
  }

  return (
    <section
      aria-label={t('title')}
      data-phase={phase}
      data-tick={shown?.frame.tick}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || player.pause()}
      // Pressing a button leaves the keys with the game.
      onMouseDown={(event) => playing && event.preventDefault()}
      className="overflow-hidden border-y bg-panel shadow-panel max-sm:-mx-4 sm:rounded-md sm:border-x"
    >
      <div
        ref={stage}
        role="application"
        tabIndex={0}
        aria-label={t('stage')}
        aria-describedby={helpId}
        onKeyDown={readKey}
        className="relative grid min-h-80 place-items-center bg-[#10140d] outline-hidden after:pointer-events-none after:absolute after:inset-0 after:border-gilt focus-visible:after:border-2"
      >
        {shown ? (
          <Screen scene={shown.scene} frame={shown.frame} playing={playing} />
        ) : (
          <div className="aspect-[1.06] max-h-[calc(100svh-16.5rem)] w-full" />
        )}
        {!playing && (
          <div className={clsx('absolute inset-0 grid place-items-center p-4', phase !== 'ready' && 'bg-black/35')}>
            {phase === 'loading' ? (
              <p role="status" className="flex items-center gap-2 rounded-sm bg-black/80 px-4 py-2 text-sm text-white">
                <LoaderCircle aria-hidden className="size-4 animate-spin" />
                {t('loading')}
              </p>
            ) : phase === 'failed' ? (
              <div className="max-w-sm rounded-sm bg-panel">
                <Notice tone="error" title={t('failed')}>
                  <p>{fault ?? t('failedToLoad')}</p>
                  <Button size="sm" className="mt-3" onClick={() => player.load(settings)}>
                    {t('retry')}
                  </Button>
                </Notice>
              </div>
            ) : (
              <Button variant="primary" size="lg" className="shadow-xl shadow-black/60" onClick={play}>
                <Play aria-hidden className="fill-current" />
                {t(phase === 'paused' ? 'resume' : 'play')}
              </Button>
            )}
          </div>
        )}
        {playing && (
          <button
            type="button"
            aria-label={t('pause')}
            onClick={() => {
              player.pause();
              stage.current?.focus();
            }}
            className="absolute right-2 bottom-2 grid size-11 place-items-center rounded-sm bg-black/60 text-white hover:bg-black"
          >
            <Pause aria-hidden className="size-5" />
          </button>
        )}
      </div>
      <p role="status" className="sr-only">
        {phase === 'paused' && [t('paused'), ...(shown?.frame.objectives ?? [])].join('\n')}
      </p>
      <div className="space-y-2.5 p-3">
        <ControlPad keys={settings.keys} disabled={!playing} onPress={(action) => player.press(action)} />
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 text-xs text-muted">
          <p id={helpId}>{t('help', { rate: TICKS_PER_SECOND[settings.gameSpeed] })}</p>
          <button
            type="button"
            disabled={phase === 'loading' || phase === 'failed'}
            onClick={() => shown && saveFile(`${scenarioName(settings.title)}.aoe2scenario`, shown.bytes)}
            className="link min-h-6"
          >
            {t('saveScenario')}
          </button>
        </div>
      </div>
    </section>
  );
}

function usePlayer(settings: TetrisSettings): PreviewPlayer {
  const [player] = useState(() => new PreviewPlayer());
  const load = useEffectEvent(() => player.load(settings));
  // Choosing other keys changes no byte of the scenario, so the game goes on.
  const scenario = JSON.stringify(Object.entries(settings).filter(([field]) => !(field in installFields)));
  useEffect(() => load(), [scenario]);

  useEffect(() => {
    const pause = (): void => player.pause();
    document.addEventListener('visibilitychange', pause);
    addEventListener('blur', pause);
    return () => {
      document.removeEventListener('visibilitychange', pause);
      removeEventListener('blur', pause);
      player.close();
    };
  }, [player]);
  return player;
}
