import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { readKey, useBrowserValue } from '@/components/draft/browser-keys';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { SelectField, TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { SideMark } from '@/components/ui/side-mark';
import { boardsOf, isPlayable } from '@/lib/overlay/boards';
import { RESULTS, type Result } from '@/lib/overlay/frame';
import type { MarkRefusal, MarkReply, MarkRequest } from '@/lib/overlay/marks';
import type { LiveOverlayProps } from './live-overlay';
import { useFrame } from './use-frame';

export type SetMark = (request: MarkRequest) => Promise<MarkReply>;

const PARTIES = [
  ['a', 'host'],
  ['b', 'guest'],
  ['none', 'none'],
] as const;

/** It follows the draft undelayed, so that a mark shows here as soon as it is set. */
export function MarksDesk({
  subject,
  first,
  setMark,
}: Pick<LiveOverlayProps, 'subject' | 'first'> & { setMark: SetMark }): ReactNode {
  const t = useTranslations('overlay');
  const optionLabel = useOptionLabel();
  const { frame } = useFrame(subject, 0, first);
  const kept = useBrowserValue(() => readKey('referee', subject.id, 'referee'));
  const [pasted, setPasted] = useState('');
  const [refusal, setRefusal] = useState<MarkRefusal | 'offline' | null>(null);
  const refereeToken = kept ?? /[\w-]*$/.exec(pasted.trim().slice(-200))?.[0];
  const [board] = frame.boards[0]?.view?.phase === 'finished' ? boardsOf(frame) : [];

  async function mark(turn: number, result: Result | null): Promise<void> {
    const reply = await setMark({ draftId: subject.id, refereeToken: refereeToken ?? '', turn, result }).catch(
      () => null,
    );
    setRefusal(reply?.ok ? null : (reply?.refusal ?? 'offline'));
  }

  return (
    <Panel title={t('marks.title')} description={t('marks.description')}>
      <div className="grid gap-4">
        {!kept && (
          <TextField
            type="password"
            autoComplete="off"
            label={t('marks.link')}
            hint={t('marks.linkHint')}
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        )}
        {refusal && <Notice tone="error">{t(`marks.refusal.${refusal}`)}</Notice>}
        {PARTIES.map(([owner, side]) => (
          <div key={owner} className="grid grid-cols-2 gap-3 empty:hidden sm:grid-cols-4 xl:grid-cols-6">
            {board?.hands[owner].picks.filter(isPlayable).map(({ turn, option, mark: marked }) => (
              <SelectField
                key={turn}
                label={
                  <>
                    <SideMark side={side} labelled /> {option && optionLabel(option)}
                  </>
                }
                disabled={!refereeToken}
                value={marked?.result ?? ''}
                onChange={({ target }) =>
                  void mark(turn ?? 0, RESULTS.find((result) => result === target.value) ?? null)
                }
              >
                <option value="">{t('marks.none')}</option>
                {RESULTS.map((result) => (
                  <option key={result} value={result}>
                    {t(`tile.${result}`)}
                  </option>
                ))}
              </SelectField>
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}
