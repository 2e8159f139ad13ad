'use client';

import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useRef, useState } from 'react';
import { useHydrated } from '@/components/preset/use-hydrated';
import { useFaultWords } from '@/components/site/use-fault-words';
import { CopyField } from '@/components/ui/copy-field';
import { Fold } from '@/components/ui/fold';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { Limited } from '@/lib/rate-limits';
import type { Download } from '@/lib/tetris/install/download';
import { NO_OWN_FILES } from '@/lib/tetris/install/own-files';
import type { SavedSettings } from '@/lib/tetris/saved-settings';
import { settingFault } from '@/lib/tetris/setting-fault';
import { flatten, nest } from '@/lib/tetris/setting-paths';
import { PAGE_PATH, readShareQuery, withQuery, ZIP_PATH } from '@/lib/tetris/share-link';
import { DownloadButton } from './download-button';
import { InstallOptions } from './install/install-options';
import { InstallSteps } from './install/install-steps';
import { KeyBindings } from './install/key-bindings';
import { Preview } from './preview/preview';
import { type SaveActions, SavedList } from './saved-list';
import { SettingsFields } from './settings/settings-fields';
import { useSettingsForm } from './settings/use-settings-form';

interface WorkshopProps extends SaveActions {
  /** Null for a visitor who is signed out. */
  saves: SavedSettings[] | null;
  download: (settings: unknown, ownFiles: unknown) => Promise<Download | Limited | 'busy'>;
}

/** The form, and all that follows it: the preview, the download, the links and the instructions. */
export function Workshop({ saves, download, save, remove }: WorkshopProps): ReactNode {
  const t = useTranslations('tetris');
  const faultWords = useFaultWords();
  const hydrated = useHydrated();
  const fields = useRef<HTMLFieldSetElement>(null);
  const address = useSearchParams();
  const [link] = useState(() => readShareQuery(address.toString()));
  const form = useSettingsForm(link.settings);
  const [ownFiles, setOwnFiles] = useState(NO_OWN_FILES);
  const path = withQuery(PAGE_PATH, form.query);

  function request(): Promise<Download | Limited | 'busy'> | undefined {
    const wrong = fields.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (!wrong || form.problems.length === 0) return download(nest(form.values), ownFiles);
    wrong.closest('details')?.setAttribute('open', '');
    wrong.focus();
  }

  return (
    <>
      {link.problems.length > 0 && (
        <Notice tone="warning" title={t('share.badLink')}>
          <ul>
            {link.problems.map((problem) => (
              <li key={problem.field}>{faultWords(settingFault(problem))}</li>
            ))}
          </ul>
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_min(31rem,42%)]">
        <div className="lg:sticky lg:top-4">
          <Preview settings={form.settings} />
        </div>
        <div className="space-y-6">
          <Panel title={t('form.title')}>
            {/* Until the page's scripts have run, whatever was typed would be lost. */}
            <fieldset ref={fields} disabled={!hydrated} className="min-w-0">
              <SettingsFields form={form} />
              <Fold title={t('groups.keys.title')} summary={t('groups.keys.summary')}>
                <KeyBindings
                  keys={form.settings.keys}
                  ownFiles={ownFiles}
                  onChange={(changed) => form.change(flatten({ keys: changed }))}
                />
              </Fold>
              <Fold title={t('groups.install.title')} summary={t('groups.install.summary')}>
                <InstallOptions
                  settings={form.settings}
                  onChange={form.change}
                  ownFiles={ownFiles}
                  onOwnFilesChange={setOwnFiles}
                />
              </Fold>
              <div className="flex flex-col gap-3 border-t pt-5">
                <DownloadButton request={request} />
                <p className="text-xs text-muted">{t('untested')}</p>
              </div>
            </fieldset>
          </Panel>
          <Panel title={t('share.title')}>
            <fieldset disabled={!hydrated} className="min-w-0 space-y-5">
              <CopyField
                label={t('share.link')}
                value={hydrated ? location.origin + path : ''}
                hint={t.rich('share.hint', {
                  zip: (text) => (
                    <a href={withQuery(ZIP_PATH, form.query)} className="link">
                      {text}
                    </a>
                  ),
                })}
              />
              <SavedList
                initial={saves}
                draft={nest(form.values)}
                path={path}
                save={save}
                remove={remove}
                onLoad={(query) => form.change(flatten(readShareQuery(query).settings))}
              />
            </fieldset>
          </Panel>
        </div>
      </div>
      <InstallSteps settings={form.settings} ownFiles={ownFiles} />
    </>
  );
}
