import { useFormatter, useMessages, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CONTROLS, type Keys } from '@/lib/tetris/install/install-settings';
import type { TetrisProfile } from '@/lib/tetris/install/tetris-profile';
import { KeyCap } from './key-cap';

/** The game's own commands that lose their key. Those that a player would miss are named, and the rest counted. */
export function KeyClashes({ keys, cleared }: { keys: Keys; cleared: TetrisProfile['cleared'] }): ReactNode {
  const t = useTranslations('tetrisInstall.keyBindings.clashes');
  const format = useFormatter();
  const names: Partial<Record<string, string>> = useMessages().tetrisInstall.keyBindings.clashes.commands;
  const clashes = CONTROLS.map((control) => ({ key: keys[control], ids: cleared[control] ?? [] })).filter(
    ({ ids }) => ids.length > 0,
  );
  if (clashes.length === 0) return null;

  function describe(ids: number[]): string {
    const named = ids.flatMap((id) => names[id] ?? []);
    const count = ids.length - named.length;
    return format.list(count > 0 ? [...named, t('others', { count })] : named);
  }

  return (
    <details className="text-sm">
      <summary className="cursor-pointer text-muted hover:text-ink">
        {t('title', { count: clashes.flatMap(({ ids }) => ids).length })}
      </summary>
      <p className="mt-2 text-xs text-muted">{t('why')}</p>
      <dl className="mt-2 grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1.5">
        {clashes.map(({ key, ids }) => (
          <div key={key} className="contents">
            <dt>
              <KeyCap>{key}</KeyCap>
            </dt>
            <dd>{describe(ids)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
