'use client';

import { FileUp, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { useFaultWords } from '@/components/site/use-fault-words';
import { Button, buttonClass } from '@/components/ui/button';
import { Field } from '@/components/ui/fields';
import type { Fault } from '@/lib/fault';
import { MAX_UPLOAD_BYTES, type Upload } from '@/lib/mod-files/upload';

interface UploadFieldProps {
  label: string;
  hint: string;
  /** A further file replaces the oldest. */
  limit: number;
  files: Upload[];
  onChange: (files: Upload[]) => void;
  problem: Fault | undefined;
  status: string | undefined;
}

/** Gathers files over several picks, as the two of a hotkey profile lie in different folders. */
export function UploadField({ label, hint, limit, files, onChange, problem, status }: UploadFieldProps): ReactNode {
  const t = useTranslations('tetrisInstall.options');
  const faultWords = useFaultWords();
  const [refusal, setRefusal] = useState<string>();
  const input = useRef<HTMLInputElement>(null);

  async function add(picked: File[]): Promise<void> {
    const added: Upload[] = [];
    setRefusal(undefined);
    for (const file of picked.slice(-limit)) {
      const { name, size } = file;
      const buffer = size <= MAX_UPLOAD_BYTES && (await file.arrayBuffer().catch(() => undefined));
      if (buffer) added.push({ name, bytes: new Uint8Array(buffer) });
      else if (size > MAX_UPLOAD_BYTES) setRefusal(t('tooLarge', { name, size, limit: MAX_UPLOAD_BYTES }));
      else setRefusal(t('unreadable', { name }));
    }
    if (added.length > 0) onChange([...files, ...added].slice(-limit));
  }

  function remove(file: Upload): void {
    setRefusal(undefined);
    onChange(files.filter((other) => other !== file));
    input.current?.focus();
  }

  return (
    <Field label={label} hint={hint} error={refusal ?? (problem && faultWords(problem))} className="wrap-anywhere">
      {(wiring) => (
        <>
          <div className="flex flex-wrap items-center gap-2">
            <span className={buttonClass({ size: 'sm', className: 'relative has-focus-visible:outline-2' })}>
              <FileUp aria-hidden />
              <span aria-hidden>{t('add')}</span>
              <input
                {...wiring}
                ref={input}
                type="file"
                multiple={limit > 1}
                onChange={({ target }) => {
                  void add([...(target.files ?? [])]);
                  // Or choosing the same file again would go unnoticed.
                  target.value = '';
                }}
                className="absolute inset-0 w-full cursor-pointer opacity-0 file:cursor-pointer"
              />
            </span>
            {files.map((file, place) => (
              <Button
                key={place}
                variant="ghost"
                size="sm"
                aria-label={t('remove', { name: file.name })}
                onClick={() => remove(file)}
              >
                {file.name}
                <X aria-hidden />
              </Button>
            ))}
          </div>
          <p aria-live="polite" className="text-sm not-empty:mt-1.5">
            {status}
          </p>
        </>
      )}
    </Field>
  );
}
