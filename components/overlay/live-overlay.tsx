'use client';

import type { ReactNode } from 'react';
import type { Subject, TimedFrame } from '@/lib/overlay/frame';
import type { Look } from '@/lib/overlay/look';
import { Stage } from './stage';
import { useFrame } from './use-frame';

export interface LiveOverlayProps {
  subject: Subject;
  look: Look;
  delay: number;
  first: TimedFrame;
}

export function LiveOverlay({ subject, look, delay, first }: LiveOverlayProps): ReactNode {
  return <Stage received={useFrame(subject, delay, first)} look={look} />;
}
