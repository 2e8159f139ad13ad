import { Ban, Check, Crosshair, Eye, HandGrab, Pause, RotateCcw, type LucideIcon } from 'lucide-react';
import type { Action } from '@/lib/preset/preset';

const reveal = { Icon: Eye, colour: 'text-gold' };

export const ACTION_LOOK: Record<Action, { Icon: LucideIcon; colour: string }> = {
  pick: { Icon: Check, colour: 'text-pick' },
  ban: { Icon: Ban, colour: 'text-ban' },
  snipe: { Icon: Crosshair, colour: 'text-snipe' },
  steal: { Icon: HandGrab, colour: 'text-steal' },
  'reveal-all': reveal,
  'reveal-picks': reveal,
  'reveal-bans': reveal,
  'reveal-snipes': reveal,
  pause: { Icon: Pause, colour: 'text-muted' },
  'reset-limits': { Icon: RotateCcw, colour: 'text-muted' },
};
