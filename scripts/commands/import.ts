import { Command } from 'commander';
import type { Finding, Kind } from '@/lib/server/import/report';
import { readSettings } from '@/lib/server/settings';
import { withDatabase } from './with-database';

const TITLES: Record<Kind, string> = {
  presets: 'Presets',
  drafts: 'Drafts',
  featured: 'Featured presets',
  alerts: 'Alerts',
};

export function importCommand(): Command {
  return new Command('import')
    .description('take in the presets, drafts, featured list and alerts of a Captains Mode site; safe to repeat')
    .argument('<dir>', 'the folder that holds presets/ and data/')
    .action(async (dir: string) => {
      const { importSite, openOldSite } = await import('@/lib/server/import/import-site');
      const { describeDestination } = await import('@/lib/server/import/destination');
      const site = openOldSite(dir);
      console.error(`Importing into ${describeDestination(readSettings(process.env), dir)}`);
      const totals = await withDatabase((db) => importSite(db, site, { onFinding, onProgress: progressPrinter() }));
      clearProgress();
      for (const [kind, { added, present, refused }] of Object.entries(totals)) {
        console.log(`${TITLES[kind as Kind]}: ${added} added, ${present} already here, ${refused} refused.`);
        if (refused > 0) process.exitCode = 1;
      }
    });
}

function onFinding({ level, path, message }: Finding): void {
  clearProgress();
  // Names and ids come from the files, and must not break the line or steer the terminal.
  console.log(`${level === 'refused' ? 'Refused' : 'Note'} ${path}: ${message}`.replace(/\p{Cc}/gu, '\uFFFD'));
}

/** A terminal gets one line that changes, and a log a new line every few seconds. */
function progressPrinter(): (kind: Kind, files: number) => void {
  const { isTTY } = process.stderr;
  let last = { kind: '', at: 0 };
  return (kind, files) => {
    if (!isTTY && kind === last.kind && Date.now() - last.at < 5000) return;
    last = { kind, at: Date.now() };
    clearProgress();
    process.stderr.write(`${TITLES[kind]}: ${files} read so far${isTTY ? '' : '\n'}`);
  };
}

function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  process.stderr.clearLine(0);
  process.stderr.cursorTo(0);
}
