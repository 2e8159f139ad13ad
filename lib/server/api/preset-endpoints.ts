import { z } from 'zod';
import { pageOf, paging } from '@/lib/api/paging';
import { presetSummary, wholePreset } from '@/lib/api/preset-schemas';
import { readPreset } from '@/lib/captains-mode/read-preset';
import { VISIBILITIES } from '@/lib/library/details';
import { PRESET_SORTS, type ListedPreset } from '@/lib/library/search';
import type { Database } from '../db/open-database';
import { createPreset } from '../presets/create-preset';
import { getPreset } from '../presets/get-preset';
import { searchPresets } from '../presets/search-presets';
import { ApiFailure, endpoint, notFound, type Endpoint } from './endpoint';

const group = 'Presets';

export const PRESET_ENDPOINTS: Endpoint[] = [
  endpoint({
    name: 'listPresets',
    group,
    summary: 'Searches the public presets, or with a token your own.',
    method: 'GET',
    path: '/presets',
    token: 'optional',
    query: z.object({
      text: z.string().max(200).optional(),
      tag: z.string().max(200).optional(),
      ownerId: z.string().max(100).optional().describe('Your own id gives your unlisted and private presets too.'),
      sort: z.enum(PRESET_SORTS).default('used'),
      limit: paging.limit,
      after: paging.after.refine((page) => page === undefined || /^\d+$/.test(page), 'must be the `next` of a page'),
    }),
    reply: pageOf(presetSummary),
    async handle({ services, user, query: { limit, after, ...filter } }) {
      const search = { ...filter, viewerId: user?.id, pageSize: limit, page: Number(after ?? 0) + 1 };
      const { presets, page, hasMore } = await searchPresets(services.db, search);
      return { items: presets.map(describePreset), next: hasMore ? `${page}` : null };
    },
  }),

  endpoint({
    name: 'createPreset',
    group,
    summary: 'Saves a preset under your account.',
    method: 'POST',
    path: '/presets',
    token: 'required',
    body: z.strictObject({
      preset: z.unknown().describe('Captains Mode JSON.'),
      visibility: z.enum(VISIBILITIES).default('unlisted'),
    }),
    reply: wholePreset,
    status: 201,
    limit: 'presets',
    async handle({ services: { db }, user, body: { preset, visibility } }) {
      const reading = readPreset(preset);
      if (!reading.ok) {
        const sentences = reading.problems.slice(0, 10).map(({ message }) => message);
        throw new ApiFailure(400, 'bad-preset', sentences.join(' '));
      }
      return findPreset(
        db,
        await createPreset(db, { preset: reading.preset, ownerId: user?.id, visibility }),
        user?.id,
      );
    },
  }),

  endpoint({
    name: 'getPreset',
    group,
    summary: 'A preset with its rules. ID_v2 in place of ID gives version 2.',
    method: 'GET',
    path: '/presets/{id}',
    token: 'optional',
    reply: wholePreset,
    handle: ({ services, id, user }) => findPreset(services.db, id, user?.id),
  }),
];

function describePreset(found: ListedPreset): z.infer<typeof presetSummary> {
  return { ...found, name: found.preset.name, updatedAt: found.updatedAt.getTime() };
}

async function findPreset(db: Database, code: string, viewerId?: string): Promise<z.infer<typeof wholePreset>> {
  const found = (await getPreset(db, code, { viewerId })) ?? notFound('preset');
  return { ...describePreset(found), version: found.version, rules: found.preset };
}
