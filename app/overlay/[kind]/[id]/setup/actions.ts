'use server';

import type { AbstractIntlMessages } from 'next-intl';
import { sectionMessages } from '@/components/site/messages';
import { languageOf } from '@/lib/i18n/languages';
import type { MarkReply, MarkRequest } from '@/lib/overlay/marks';
import { loadMessages } from '@/lib/server/i18n/load-messages';
import { setMark } from '@/lib/server/overlay/set-mark';
import { services } from '@/lib/server/services';

export async function setMarkAction(request: MarkRequest): Promise<MarkReply> {
  const { db, overlays } = services();
  const reply = await setMark(db, request);
  if (reply.ok) overlays.draftChanged(request.draftId);
  return reply;
}

export async function loadWordsAction(language: string): Promise<AbstractIntlMessages> {
  return sectionMessages(loadMessages(languageOf(language)), 'overlay');
}
