'use client';

import { useMessages } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import { type GuideBlock, installGuide, type KeyRow } from '@/lib/tetris/install/install-guide';
import { PAUSE_KEY } from '@/lib/tetris/install/install-settings';
import { NO_OWN_FILES, type OwnFiles } from '@/lib/tetris/install/own-files';
import type { TetrisSettings } from '@/lib/tetris/settings';
import { KeyCap } from './key-cap';
import { useHotkeyReview, useParticleReview } from './use-review';

interface InstallStepsProps {
  settings: TetrisSettings;
  ownFiles?: OwnFiles;
}

/** The same instructions as the zip's README.txt. */
export function InstallSteps({ settings, ownFiles = NO_OWN_FILES }: InstallStepsProps): ReactNode {
  const review = useHotkeyReview(settings.keys, ownFiles.hotkeys);
  const keys = review?.value?.keys ?? { ...settings.keys, pause: PAUSE_KEY };
  // A file that is refused, or lacks the other of its pair, is in no zip.
  const accepted: OwnFiles = {
    hotkeys: review?.value && ownFiles.hotkeys.length > 1 ? ownFiles.hotkeys : [],
    particle: useParticleReview(ownFiles.particle)?.value && ownFiles.particle,
  };
  const guide = installGuide(useMessages().tetrisInstall, settings, accepted, keys);
  return (
    <Panel title={guide.title} description={guide.requirement}>
      <ol className="divide-y border-y">
        {guide.steps.map(({ title, blocks }, index) => (
          <li key={title} className="grid gap-x-8 gap-y-3 py-6 lg:grid-cols-[18rem_1fr]">
            <h3 className="flex items-center gap-3 self-start font-display font-bold">
              <span
                aria-hidden
                className="grid size-8 shrink-0 place-items-center rounded-full border border-gold font-sans text-sm text-gold"
              >
                {index + 1}
              </span>
              {title}
            </h3>
            <Blocks blocks={blocks} />
          </li>
        ))}
      </ol>
      <div className="divide-y">
        {guide.topics.map(({ title, blocks }) => (
          <details key={title} className="py-4 last:pb-0">
            <summary className="cursor-pointer font-display font-bold hover:text-gold">{title}</summary>
            <div className="pt-3 lg:pl-80">
              <Blocks blocks={blocks} />
            </div>
          </details>
        ))}
      </div>
    </Panel>
  );
}

function Blocks({ blocks }: { blocks: GuideBlock[] }): ReactNode {
  return (
    <div className="max-w-3xl min-w-0 space-y-3 text-sm/6 wrap-break-word">
      {blocks.map((block, place) => (
        <Block key={place} block={block} />
      ))}
    </div>
  );
}

function Block({ block }: { block: GuideBlock }): ReactNode {
  switch (block.kind) {
    case 'text':
      return <p>{block.text}</p>;
    case 'code':
      return (
        <div className="space-y-1 rounded-sm border bg-sunken px-3 py-2">
          {block.lines.map((line) => (
            <code key={line} className="block text-xs/5 wrap-anywhere select-all">
              {line}
            </code>
          ))}
        </div>
      );
    case 'keys':
      return <KeyTable headings={block.headings} rows={block.rows} />;
    case 'problem':
      return (
        <p>
          <strong className="block font-semibold">{block.symptom}</strong> {block.remedy}
        </p>
      );
  }
}

function KeyTable({ headings, rows }: { headings: KeyRow; rows: KeyRow[] }): ReactNode {
  return (
    <table className="w-full text-left max-sm:text-xs [&_:is(th,td)]:py-1.5 [&_:is(th,td):not(:last-child)]:pr-2">
      <thead className="text-xs text-muted">
        <tr>
          <th scope="col">{headings.action}</th>
          <th scope="col">{headings.key}</th>
          <th scope="col">{headings.hotkey}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.action} className="border-t">
            <th scope="row" className="font-semibold">
              {row.action}
            </th>
            <td>
              <KeyCap>{row.key}</KeyCap>
            </td>
            <td className="text-muted">{row.hotkey}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
