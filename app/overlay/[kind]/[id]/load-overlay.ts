import { notFound } from 'next/navigation';
import type { Subject, TimedFrame } from '@/lib/overlay/frame';
import type { Query } from '@/lib/overlay/look';
import { loadFrame, subjectSchema } from '@/lib/server/overlay/load-frame';
import { services } from '@/lib/server/services';

export interface OverlayPageProps {
  params: Promise<{ kind: string; id: string }>;
  searchParams: Promise<Query>;
}

/** The first HTML is as delayed as every frame after it. */
export async function loadOverlay(params: unknown, delay: number): Promise<{ subject: Subject; first: TimedFrame }> {
  const subject = subjectSchema.safeParse(params).data ?? notFound();
  const at = Date.now() - delay * 1000;
  const { frame } = (await loadFrame(services().db, subject, at)) ?? notFound();
  return { subject, first: { frame, at } };
}
