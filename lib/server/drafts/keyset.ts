import type { Prisma } from '@/prisma/generated/client';

type Moment = 'finishedAt' | 'createdAt';

/** Orders drafts by a moment and then by id, and selects those that follow `last`, the end of the page before. */
export function keyset<By extends Moment>(
  by: By,
  direction: Prisma.SortOrder,
  last: ({ id: string } & Record<By, Date | null>) | undefined,
): { following: Prisma.DraftWhereInput; orderBy: Prisma.DraftOrderByWithRelationInput[] } {
  const orderBy = [{ [by]: direction }, { id: direction }];
  if (!last) return { following: {}, orderBy };
  const [beyond, from] = direction === 'asc' ? ['gt', 'gte'] : ['lt', 'lte'];
  // The first condition follows from the second, but only it lets the index start at the right place.
  const following = {
    [by]: { [from]: last[by] },
    OR: [{ [by]: { [beyond]: last[by] } }, { id: { [beyond]: last.id } }],
  };
  return { following, orderBy };
}
