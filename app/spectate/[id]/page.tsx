import { redirect } from 'next/navigation';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string | string[]>>;
}

/** Captains Mode's link for the audience: the draft with its display switches, and no question about a role. */
export default async function SpectatePage({ params, searchParams }: Props): Promise<never> {
  const given = Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0] ?? '']);
  const query = new URLSearchParams(given);
  query.set('as', 'spectator');
  redirect(`/draft/${encodeURIComponent((await params).id)}?${query}`);
}
