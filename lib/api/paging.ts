import { z } from 'zod';

export const paging = {
  limit: z.coerce.number().int().min(1).max(100).default(30).describe('How many to a page.'),
  after: z.string().max(200).optional().describe('The `next` of the page before.'),
};

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), next: z.string().nullable().describe('Null on the last page.') });
}

/** Ask for one more than `limit`, which tells whether there is another page. */
export function pageFrom<Item extends { id: string }>(found: Item[], limit: number): Page<Item> {
  const items = found.slice(0, limit);
  return { items, next: found.length > limit ? (items.at(-1)?.id ?? null) : null };
}
