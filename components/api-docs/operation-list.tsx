import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Operation } from '@/lib/api/operation';

/** The summaries are those of the OpenAPI document, which is in English. */
export function OperationList({ operations }: { operations: readonly Operation[] }): ReactNode {
  const t = useTranslations('apiDocs');
  return (
    <ul className="divide-y">
      {operations.map(({ name, method, path, summary, token, query, body }) => {
        const fields = Object.entries<z.ZodType>((body instanceof z.ZodObject ? body : query)?.shape ?? {});
        return (
          <li key={name} className="py-3 first:pt-0 last:pb-0">
            <p className="flex flex-wrap items-baseline gap-x-3">
              <code className="font-semibold wrap-anywhere">
                <span className={clsx('mr-2', method === 'GET' ? 'text-pick' : 'text-guest')}>{method}</span>
                /api/v1{path}
              </code>
              {token && <span className="text-xs text-muted">{t(`token.${token}`)}</span>}
            </p>
            <p lang="en" className="mt-1 text-sm">
              {summary}
            </p>
            {fields.length > 0 && (
              <dl lang="en" className="mt-2 grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-0.5 text-xs text-muted">
                {fields.map(([field, schema]) => (
                  <div key={field} className="contents">
                    <dt className="font-mono text-ink">{field}</dt>
                    <dd>{describeField(schema)}</dd>
                  </div>
                ))}
              </dl>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function describeField(schema: z.ZodType): string {
  const { description, enum: values, type } = z.toJSONSchema(schema, { io: 'input' });
  return [values?.join(' | ') ?? type, description].filter(Boolean).join(' · ');
}
