import { Search } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { SelectField, TextField } from '@/components/ui/fields';
import { versionCode } from '@/lib/library/version-code';
import type { PresetOption, RulesForm } from '@/lib/tournament/preset-option';
import type { DraftKind } from '@/lib/tournament/rules';
import { useRequest } from './use-request';

type Picked = RulesForm['presets'][DraftKind];

interface PresetPickerProps {
  kind: DraftKind;
  value: Picked;
  presets: PresetOption[];
  onChange: (preset: Picked) => void;
}

const codeOf = (preset: Picked): string => (preset ? versionCode(preset.presetId, preset.version) : '');

export function PresetPicker({ kind, value, presets, onChange }: PresetPickerProps): ReactNode {
  const t = useTranslations('tournament');
  const { busy, problem, send } = useRequest();
  const locale = useLocale();
  const [initial] = useState(value);
  const [text, setText] = useState<string | null>(null);
  const [found, setFound] = useState<PresetOption[]>();
  const all = [initial, value, ...presets.filter(({ kinds }) => kinds.includes(kind))].filter(
    (preset) => preset !== null,
  );
  const options = new Map(
    all.sort((a, b) => a.name.localeCompare(b.name, locale)).map((preset) => [codeOf(preset), preset]),
  );
  const search = (): void =>
    send(
      (actions) => actions.findPresets(text ?? ''),
      (reply) => setFound(reply.presets),
    );

  function pick(preset: PresetOption): void {
    onChange(preset);
    setText(null);
    setFound(undefined);
  }
  return (
    <div className="grid min-w-0 gap-2">
      <div className="flex items-end gap-2">
        <SelectField
          label={t(`rules.${kind}Draft`)}
          className="flex-1"
          value={codeOf(value)}
          onChange={({ target }) => onChange(options.get(target.value) ?? null)}
        >
          <option value="">{t('rules.noDraft')}</option>
          {[...options].map(([code, { name, version }]) => (
            <option key={code} value={code}>
              {t('pinned', { name, version })}
            </option>
          ))}
        </SelectField>
        <Button
          size="icon"
          className="size-10!"
          aria-label={t('rules.find', { kind })}
          aria-expanded={text !== null}
          onClick={() => setText(text === null ? '' : null)}
        >
          <Search aria-hidden />
        </Button>
      </div>
      {text !== null && (
        <div className="grid gap-2 rounded-sm border p-3">
          <div className="flex items-end gap-2">
            <TextField
              label={t('rules.searchLabel')}
              className="flex-1"
              autoFocus
              value={text}
              onChange={({ target }) => setText(target.value)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return;
                event.preventDefault();
                search();
              }}
            />
            <Button disabled={busy} onClick={search}>
              {t('rules.search')}
            </Button>
          </div>
          {problem}
          {found?.length === 0 && (
            <p role="status" className="text-sm text-muted">
              {t('rules.nothingFound')}
            </p>
          )}
          {found?.map((preset) => (
            <Button
              key={codeOf(preset)}
              variant="ghost"
              size="sm"
              className="justify-start! text-left!"
              onClick={() => pick(preset)}
            >
              {t('pinned', { name: preset.name, version: preset.version })}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
