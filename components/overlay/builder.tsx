'use client';

import { ExternalLink } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { useBrowserValue } from '@/components/draft/browser-keys';
import { useHydrated } from '@/components/preset/use-hydrated';
import { buttonClass } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { SelectField, TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { type Language, LANGUAGE_NAMES, LANGUAGES, parseLanguage } from '@/lib/i18n/languages';
import { boardsOf } from '@/lib/overlay/boards';
import { builderPath, overlayPath } from '@/lib/overlay/frame';
import { MAX_DELAY_SECONDS, readDelay, writeQuery } from '@/lib/overlay/look';
import type { LiveOverlayProps } from './live-overlay';
import { LookFields } from './look-fields';
import { MarksDesk, type SetMark } from './marks-desk';
import { type LoadWords, PreviewLanguage } from './preview-language';
import { Stage } from './stage';
import { useFrame } from './use-frame';

/** Browsers refuse more than a few changes of address a second, and a dragged colour makes many. */
const SETTLE_MS = 300;

const CHEQUERS = 'bg-[repeating-conic-gradient(#5d6b4a_0_25%,#73805c_0_50%)] bg-size-[2.5rem_2.5rem]';

interface BuilderProps extends LiveOverlayProps {
  /** Without one, the overlay follows the browser that shows it. */
  language: Language | undefined;
  loadWords: LoadWords;
  setMark: SetMark;
}

export function Builder({ subject, first, setMark, loadWords, ...given }: BuilderProps): ReactNode {
  const t = useTranslations('overlay.builder');
  const hydrated = useHydrated();
  const [language, setLanguage] = useState(given.language);
  const [look, setLook] = useState(given.look);
  const [delay, setDelay] = useState(given.delay);
  const [typedDelay, setTypedDelay] = useState(`${given.delay}`);
  const received = useFrame(subject, delay, first);
  const origin = useBrowserValue(() => location.origin) ?? '';
  const query = writeQuery(look, delay, language);
  const address = overlayPath(subject) + query;
  const ownAddress = builderPath(subject) + query;

  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, '', ownAddress), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [ownAddress]);

  const draft = subject.kind === 'draft' ? first.frame.boards[0]?.view : null;
  return (
    <fieldset disabled={!hydrated} className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_21rem] min-w-0">
      <div className="grid min-w-0 gap-4">
        <section
          aria-label={t('preview')}
          className={`relative aspect-video overflow-hidden rounded-md border ${CHEQUERS}`}
        >
          <PreviewLanguage language={language} loadWords={loadWords}>
            <Stage received={received} look={look} />
          </PreviewLanguage>
        </section>
        {received.offline && <Notice tone="warning">{t('offline')}</Notice>}
        {look.sample && <Notice tone="warning">{t('sampleWarning')}</Notice>}
        {!look.sample && boardsOf(received.frame).length === 0 && <Notice>{t('nothingYet')}</Notice>}
        <Panel className="grid items-start gap-4 sm:grid-cols-[minmax(0,1fr)_auto]">
          <CopyField label={t('address')} hint={t('addressHint')} value={origin + address} />
          <a href={address} target="_blank" className={buttonClass({ className: 'sm:mt-6.5' })}>
            <ExternalLink aria-hidden />
            {t('open')}
          </a>
          <TextField
            type="number"
            min={0}
            max={MAX_DELAY_SECONDS}
            step="any"
            label={t('delay')}
            hint={t('delayHint')}
            error={readDelay({ delay: typedDelay }) === null && t('delayError', { max: MAX_DELAY_SECONDS })}
            value={typedDelay}
            onChange={({ target }) => {
              setTypedDelay(target.value);
              setDelay(readDelay({ delay: target.value }) ?? delay);
            }}
            className="[&_input]:max-w-32"
          />
        </Panel>
        {draft?.refereed && draft.seating !== 'managed' && <MarksDesk {...{ subject, first, setMark }} />}
      </div>
      <Panel>
        <SelectField
          label={t('language')}
          value={language ?? ''}
          onChange={({ target }) => setLanguage(parseLanguage(target.value))}
          className="mb-5"
        >
          <option value="">{t('automaticLanguage')}</option>
          {LANGUAGES.map((choice) => (
            <option key={choice} value={choice} lang={choice}>
              {LANGUAGE_NAMES[choice]}
            </option>
          ))}
        </SelectField>
        <LookFields look={look} onChange={setLook} hasKinds={subject.kind !== 'draft'} />
      </Panel>
    </fieldset>
  );
}
