import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { later } from '../later';
import { usePreference } from '../use-preference';

const MarkBadge = later(async () => (await import('./mark-menu')).MarkBadge);
const MarkMenu = later(async () => (await import('./mark-menu')).MarkMenu);

/** Lets a caster put a crown, skull, tick or number on a pick. Only this browser sees it. */
export function CasterMark({ name, label }: { name: string; label: string }): ReactNode {
  const t = useTranslations('draft.marks');
  const [mark, setMark] = usePreference(`mark:${name}`);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label={t('open', { option: label })}
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
        className="absolute inset-0 rounded-sm"
      />
      {mark && <MarkBadge mark={mark} />}
      {choosing && <MarkMenu label={label} onMark={setMark} onClose={() => setChoosing(false)} />}
    </>
  );
}
