import { notFound } from 'next/navigation';
import { cache } from 'react';
import { getPreset, type StoredPreset } from '@/lib/server/presets/get-preset';
import { services } from '@/lib/server/services';

/** Reads a preset once for a page and its metadata, or shows the not-found page. */
export const loadPreset = cache(
  async (id: string): Promise<StoredPreset> => (await getPreset(services().db, id)) ?? notFound(),
);
