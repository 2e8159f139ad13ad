import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { type ReactNode, type SubmitEvent, useRef, useState, useTransition } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { accountPageHref } from '@/lib/account/return-path';
import {
  SAVE_LIMITS,
  type SavedSettings,
  type SaveRefusal,
  type SavesOutcome,
  tidyName,
} from '@/lib/tetris/saved-settings';
import { readShareQuery } from '@/lib/tetris/share-link';

export interface SaveActions {
  save: (name: string, settings: unknown) => Promise<SavesOutcome>;
  remove: (name: string) => Promise<SavesOutcome>;
}

interface SavedListProps extends SaveActions {
  /** Null for a visitor who is signed out. */
  initial: SavedSettings[] | null;
  /** The form as it stands, and the path of its share link. */
  draft: unknown;
  path: string;
  onLoad: (query: string) => void;
}

type Status = { done: 'saved' | 'loaded'; name: string } | { done: 'deleted'; name: string; query: string };

export function SavedList({ initial, draft, path, save, remove, onLoad }: SavedListProps): ReactNode {
  const t = useTranslations('tetris.saves');
  const input = useRef<HTMLInputElement>(null);
  const [saves, setSaves] = useState(initial ?? []);
  const [name, setName] = useState('');
  const [status, setStatus] = useState<Status>();
  const [refusal, setRefusal] = useState<SaveRefusal | 'failed'>();
  const [pending, startTransition] = useTransition();

  function change(request: () => Promise<SavesOutcome>, then: Status): void {
    if (pending) return;
    setStatus(undefined);
    setRefusal(undefined);
    startTransition(async () => {
      const outcome = await request().catch(() => ({ ok: false, refusal: 'failed' }) as const);
      if (!outcome.ok) return setRefusal(outcome.refusal);
      setSaves(outcome.saves);
      setStatus(then);
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    change(() => save(name, draft), { done: 'saved', name: tidyName(name) });
  }

  if (!initial) {
    const link = (text: ReactNode): ReactNode => (
      <Link href={accountPageHref('/sign-in', path)} prefetch={false} className="link">
        {text}
      </Link>
    );
    return <p className="text-sm text-muted">{t.rich('signIn', { link })}</p>;
  }

  return (
    <div className="space-y-3">
      <form onSubmit={submit} className="flex items-start gap-2">
        <TextField
          ref={input}
          label={t('name')}
          value={name}
          onChange={(event) => setName(event.target.value)}
          maxLength={SAVE_LIMITS.nameLength}
          autoComplete="off"
          error={refusal && t(`refusals.${refusal}`, SAVE_LIMITS)}
          className="flex-1"
        />
        <Button type="submit" aria-disabled={pending || undefined} className="mt-6.5 min-w-26">
          {t(saves.some((saved) => saved.name === tidyName(name)) ? 'replace' : 'save')}
        </Button>
      </form>
      <p role="status" className="text-sm text-muted empty:hidden">
        {status && t(status.done, { name: status.name })}
        {status?.done === 'deleted' && (
          <button
            type="button"
            className="link ml-2"
            onClick={() =>
              change(() => save(status.name, readShareQuery(status.query).settings), {
                done: 'saved',
                name: status.name,
              })
            }
          >
            {t('undo')}
          </button>
        )}
      </p>
      {saves.length > 0 && (
        <ul aria-label={t('list')} className="divide-y rounded-sm border">
          {saves.map((saved) => (
            <li key={saved.name} className="flex items-center gap-1 py-1 pr-1 pl-3 text-sm">
              <span className="min-w-0 flex-1 font-medium">{saved.name}</span>
              <Button
                size="sm"
                aria-label={t('loadNamed', { name: saved.name })}
                onClick={() => {
                  onLoad(saved.query);
                  setName(saved.name);
                  setStatus({ done: 'loaded', name: saved.name });
                }}
              >
                {t('load')}
              </Button>
              <Button
                size="icon"
                variant="ghost"
                aria-label={t('delete', { name: saved.name })}
                onClick={() => {
                  input.current?.focus();
                  change(() => remove(saved.name), { done: 'deleted', ...saved });
                }}
              >
                <Trash2 aria-hidden />
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
