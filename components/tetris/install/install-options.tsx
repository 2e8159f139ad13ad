'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckboxField, SelectField } from '@/components/ui/fields';
import { GAME_FOLDERS } from '@/lib/tetris/install/folders';
import { type Platform, PLATFORMS } from '@/lib/tetris/install/install-settings';
import type { OwnFiles } from '@/lib/tetris/install/own-files';
import type { TetrisSettings } from '@/lib/tetris/settings';
import { UploadField } from './upload-field';
import { useHotkeyReview, useParticleReview } from './use-review';

interface InstallOptionsProps {
  settings: Pick<TetrisSettings, 'keys' | 'platform' | 'visualMod'>;
  onChange: (change: Partial<Pick<TetrisSettings, 'platform' | 'visualMod'>>) => void;
  ownFiles: OwnFiles;
  onOwnFilesChange: (ownFiles: OwnFiles) => void;
}

/** The platform, the visual mod, and the player's own files, which are checked as soon as they are chosen. */
export function InstallOptions({ settings, onChange, ownFiles, onOwnFilesChange }: InstallOptionsProps): ReactNode {
  const t = useTranslations('tetrisInstall.options');
  const tPlatform = useTranslations('tetrisInstall.platforms');
  const { keys, platform, visualMod } = settings;
  const { hotkeys, particle } = ownFiles;
  const hotkeyReview = useHotkeyReview(keys, hotkeys);
  const particleReview = useParticleReview(particle);

  return (
    <div className="space-y-5">
      <SelectField
        name="platform"
        label={t('platform')}
        hint={t('platformHint')}
        value={platform}
        onChange={({ target }) => onChange({ platform: target.value as Platform })}
      >
        {PLATFORMS.map((choice) => (
          <option key={choice} value={choice}>
            {tPlatform(choice)}
          </option>
        ))}
      </SelectField>
      <UploadField
        label={t('hotkeys')}
        hint={t('hotkeysHint', { folder: GAME_FOLDERS[platform].user })}
        limit={2}
        files={hotkeys}
        onChange={(files) => onOwnFilesChange({ ...ownFiles, hotkeys: files })}
        problem={hotkeyReview?.problem}
        status={
          hotkeyReview && !hotkeyReview.problem
            ? [undefined, t('oneMore'), t('hotkeysReady')][hotkeys.length]
            : undefined
        }
      />
      <CheckboxField
        name="visualMod"
        label={t('visualMod')}
        hint={t('visualModHint')}
        checked={visualMod}
        onChange={({ target }) => onChange({ visualMod: target.checked })}
      />
      {visualMod && (
        <UploadField
          label={t('particle')}
          hint={t('particleHint', { folder: GAME_FOLDERS[platform].particles })}
          limit={1}
          files={particle ? [particle] : []}
          onChange={([file]) => onOwnFilesChange({ ...ownFiles, particle: file })}
          problem={particleReview?.problem}
          status={particleReview?.value && t('particleReady')}
        />
      )}
    </div>
  );
}
