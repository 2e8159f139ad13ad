import TurndownService from 'turndown';
import { z } from 'zod';
import { ALERT_TONES, type Alert } from '@/lib/alert';
import { listOf } from '../preset-schema';
import { parseStored } from './parse-stored';
import { plausibleTime } from './read-stored-draft';

// Each reader throws an `AppError` that names the field at fault.

const serverState = z.object({ hiddenPresetIds: listOf(z.string()).nullish() });

/** From `serverState.json`: the presets whose drafts were kept out of the lobby. */
export function readHiddenPresetIds(json: unknown): Set<string> {
  return new Set(parseStored(serverState, json).hiddenPresetIds);
}

const presetList = listOf(z.object({ id: z.string() }));

/** From `presets.json`, in order. */
export function readFeaturedIds(json: unknown): string[] {
  return [...new Set(parseStored(presetList, json).map(({ id }) => id))];
}

const presetDrafts = listOf(z.object({ draftId: z.string(), ts: z.number().nullish() }));

/** From `presetdrafts/ID.json`: when each draft started, by its id. */
export function readStartTimes(json: unknown): Map<string, number | null> {
  return new Map(parseStored(presetDrafts, json).map(({ draftId, ts }) => [draftId, plausibleTime(ts)]));
}

const alerts = listOf(
  z.object({
    class: z.enum(ALERT_TONES),
    title: z.string().nullish(),
    content: z.string(),
    closable: z.boolean().nullish(),
  }),
);

export type StoredAlert = Omit<Alert, 'id' | 'html'> & { markdown: string };

/** From `alerts.json`. Their HTML becomes Markdown, which keeps text, emphasis, lists and links. */
export function readAlerts(json: unknown): StoredAlert[] {
  const converter = new TurndownService().remove(['script', 'style']);
  return parseStored(alerts, json).map(({ class: tone, title, content, closable }) => ({
    tone,
    title: title || null,
    markdown: converter.turndown(content),
    closable: closable ?? false,
  }));
}
