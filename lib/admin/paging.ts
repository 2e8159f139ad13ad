export const PAGE_SIZE = 25;

export interface Paged<Item> {
  items: Item[];
  page: number;
  hasMore: boolean;
}

export function readPage(given: unknown): number {
  return typeof given === 'string' && /^[1-9]\d{0,5}$/.test(given) ? Number(given) : 1;
}

/** `read` is asked for one more than a page holds, which tells whether there is another. */
export async function paged<Item>(
  page: number,
  read: (range: { skip: number; take: number }) => Promise<Item[]>,
): Promise<Paged<Item>> {
  const items = await read({ skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE + 1 });
  return { items: items.slice(0, PAGE_SIZE), page, hasMore: items.length > PAGE_SIZE };
}
