import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent } from 'react';
import { ownTurn } from '@/lib/draft/board';
import type { DraftView } from '@/lib/draft/view';
import { usePreference } from '../use-preference';

/** A herald's rising fourth: each note's pitch in hertz, start and length in seconds. */
const CALL = [
  [392, 0, 0.16],
  [523.25, 0.15, 0.5],
] as const;

let audio: AudioContext | undefined;

export function playCall(): void {
  // Before the first click or key, a browser holds sound back and would play it late.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [frequency, delay, length] of CALL) {
    const start = audio.currentTime + delay;
    const horn = new OscillatorNode(audio, { type: 'triangle', frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setTargetAtTime(0.25, start, 0.01).setTargetAtTime(0, start + length / 2, length / 4);
    horn.connect(level).connect(audio.destination);
    horn.start(start);
    horn.stop(start + 2 * length);
  }
}

export function useMuted(): [boolean, (muted: boolean) => void] {
  const [sound, setSound] = usePreference('sound');
  return [sound === 'off', (muted) => setSound(muted ? 'off' : 'on')];
}

/** Calls a captain who is looking at another window, by sound and by the tab's title. */
export function useTurnCue(view: DraftView): void {
  const cue = `${useTranslations('draft.status')('titleCue')} · `;
  const [muted] = useMuted();
  const turn = ownTurn(view)?.index;
  const call = useEffectEvent(() => muted || playCall());

  useEffect(() => {
    if (turn === undefined) return;
    call();
    document.title = cue + document.title;
    return () => {
      if (document.title.startsWith(cue)) document.title = document.title.slice(cue.length);
    };
  }, [turn, cue]);
}
