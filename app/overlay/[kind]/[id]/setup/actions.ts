'use server';

import type { MarkReply, MarkRequest } from '@/lib/overlay/marks';
import { setMark } from '@/lib/server/overlay/set-mark';
import { services } from '@/lib/server/services';

export async function setMarkAction(request: MarkRequest): Promise<MarkReply> {
  const { db, overlays } = services();
  const reply = await setMark(db, request);
  if (reply.ok) overlays.draftChanged(request.draftId);
  return reply;
}
