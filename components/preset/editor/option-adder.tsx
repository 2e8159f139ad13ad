import { clsx } from 'clsx';
import { FileUp, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, use, useMemo, useState } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { Button } from '@/components/ui/button';
import { CheckboxField, TextAreaField, TextField } from '@/components/ui/fields';
import type { OptionSet } from '@/lib/catalog/option-sets';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { addOptions } from '@/lib/preset/edit-options';
import { MAX_LIST_LENGTH, type PastedList, readPastedList } from '@/lib/preset/pasted-list';
import { allOptions } from '@/lib/preset/preset';
import { decodeText } from '@/lib/text-file';
import { FileButton } from './file-button';
import { OptionSetsContext } from './option-sets-context';
import type { PoolProps } from './pool-options';

const PREVIEWED = 60;

/** Takes a pasted list, and shows how it was read before anything is added. */
export function OptionAdder({ preset, pool, set, onChange }: PoolProps & { set: OptionSet }): ReactNode {
  const t = useTranslations('presets.paste');
  const allSets = use(OptionSetsContext);
  const [text, setText] = useState('');
  const [category, setCategory] = useState('');
  const [secondIsCategory, setSecondIsCategory] = useState<boolean>();
  const [news, setNews] = useState('');
  const [fileError, setFileError] = useState<string>();

  const list = useMemo(() => {
    if (text.trim() === '') return undefined;
    const sets = [set, ...allSets.filter((other) => other.id !== set.id && other.game === set.game)];
    const known = [...allOptions(preset), ...sets.flatMap(({ options }) => options)];
    return readPastedList(text, { known, category: category.trim(), secondIsCategory });
  }, [text, category, secondIsCategory, preset, set, allSets]);

  function type(typed: string): void {
    setText(typed);
    setFileError(undefined);
    setNews('');
  }

  async function load(file: File): Promise<void> {
    // UTF-16 takes two bytes a character.
    if (file.size > 2 * MAX_LIST_LENGTH)
      return setFileError(t('largeFile', { name: file.name, limit: 2 * MAX_LIST_LENGTH }));
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const loaded = bytes && decodeText(new Uint8Array(bytes));
    if (loaded === undefined) setFileError(t('unreadable', { name: file.name }));
    else if (loaded.trim() === '') setFileError(t('emptyFile', { name: file.name }));
    else if (loaded.includes('\0')) setFileError(t('faults.binary'));
    else type(text.trim() ? `${text}\n${loaded}` : loaded);
  }

  function add(): void {
    if (!list || 'fault' in list) return;
    const { preset: next, ...counts } = addOptions(preset, pool.id, list.options);
    onChange(next);
    type('');
    setSecondIsCategory(undefined);
    setNews(t('added', counts));
  }

  return (
    <div className="space-y-3">
      <TextAreaField
        label={t('names')}
        hint={t('hint')}
        error={fileError ?? (list && 'fault' in list && t(`faults.${list.fault}`, list))}
        rows={3}
        spellCheck={false}
        value={text}
        onChange={(event) => type(event.target.value)}
      />
      {list && 'options' in list && <Preview list={list} onColumns={setSecondIsCategory} />}
      <div className="flex flex-wrap items-end gap-2">
        <TextField
          label={t('category')}
          maxLength={MAX_NAME_LENGTH}
          value={category}
          onChange={(event) => setCategory(event.target.value)}
          className="grow basis-44"
        />
        <FileButton size="md" accept=".txt,.csv,.tsv,text/*" onFiles={([file]) => file && void load(file)}>
          <FileUp aria-hidden />
          {t('file')}
        </FileButton>
        <Button aria-disabled={!list || 'fault' in list} onClick={add}>
          <Plus aria-hidden />
          {t('add')}
        </Button>
      </div>
      <p role="status" className="text-sm text-muted">
        {news}
      </p>
    </div>
  );
}

function Preview({ list, onColumns }: { list: PastedList; onColumns: (secondIsCategory: boolean) => void }): ReactNode {
  const t = useTranslations('presets.paste');
  const optionLabel = useOptionLabel();
  const { options, custom, ignored, secondIsCategory } = list;
  const isCustom = new Set(custom);
  return (
    <div className="space-y-2 rounded-sm border bg-sunken/50 p-2.5 text-xs">
      <p role="status" className="font-semibold">
        {t('read', { known: options.length - custom.length, custom: custom.length })}
      </p>
      <ul aria-label={t('preview')} className="flex flex-wrap gap-1">
        {options.slice(0, PREVIEWED).map((option) => (
          <li
            key={option.id}
            className={clsx(
              'flex max-w-full items-center gap-1 rounded-sm border py-0.5 pr-1.5 pl-1',
              isCustom.has(option.id) && 'border-dashed border-gold',
            )}
          >
            <OptionArt option={{ id: option.id, name: option.name }} className="size-4 shrink-0" />
            <span className="truncate">{optionLabel(option)}</span>
            {isCustom.has(option.id) && <span className="text-gold">{t('new')}</span>}
          </li>
        ))}
        {options.length > PREVIEWED && (
          <li className="p-1 text-muted">{t('more', { count: options.length - PREVIEWED })}</li>
        )}
      </ul>
      {ignored.length > 0 && <p className="text-muted">{t('ignored', { lines: ignored.join(' · ') })}</p>}
      {secondIsCategory !== undefined && (
        <CheckboxField
          label={t('secondIsCategory')}
          checked={secondIsCategory}
          onChange={({ target }) => onColumns(target.checked)}
        />
      )}
    </div>
  );
}
