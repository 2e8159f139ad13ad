import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import type { GuideBlock, InstallGuide, KeyRow } from '@/lib/tetris/install/install-guide';

export function InstallSteps({ guide }: { guide: InstallGuide }): ReactNode {
  return (
    <Panel title={guide.title} description={guide.requirement}>
      <ol className="divide-y border-t">
        {guide.steps.map(({ title, blocks }, index) => (
          <li key={title} className="grid gap-x-8 gap-y-3 py-6 last:pb-0 lg:grid-cols-[18rem_1fr]">
            <h3 className="flex items-center gap-3 self-start font-display font-bold">
              <span
                aria-hidden
                className="grid size-8 shrink-0 place-items-center rounded-full border border-gold font-sans text-sm text-gold"
              >
                {index + 1}
              </span>
              {title}
            </h3>
            <div className="min-w-0 space-y-3 text-sm/6">
              {blocks.map((block, place) => (
                <Block key={place} block={block} />
              ))}
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Block({ block }: { block: GuideBlock }): ReactNode {
  switch (block.kind) {
    case 'text':
      return <p>{block.text}</p>;
    case 'code':
      return (
        <p>
          {block.label && <span className="mb-1 block text-xs font-semibold text-muted">{block.label}</span>}
          <code className="block rounded-sm border bg-sunken px-3 py-2 text-xs/5 wrap-anywhere select-all">
            {block.code}
          </code>
        </p>
      );
    case 'keys':
      return <KeyTable headings={block.headings} rows={block.rows} />;
  }
}

function KeyTable({ headings, rows }: { headings: KeyRow; rows: KeyRow[] }): ReactNode {
  return (
    <table className="w-full text-left max-sm:text-xs [&_:is(th,td)]:py-1.5 [&_:is(th,td):not(:last-child)]:pr-2">
      <thead className="text-xs text-muted">
        <tr>
          <th scope="col">{headings.action}</th>
          <th scope="col">{headings.hotkey}</th>
          <th scope="col">{headings.suggested}</th>
          <th scope="col">{headings.default}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.action} className="border-t">
            <th scope="row" className="font-semibold">
              {row.action}
            </th>
            <td>{row.hotkey}</td>
            <td>
              <kbd className="inline-block rounded-sm border border-b-2 border-line-strong bg-raised px-1.5 text-center font-sans text-xs/5">
                {row.suggested}
              </kbd>
            </td>
            <td className="text-muted">{row.default}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
