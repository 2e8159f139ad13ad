import { Gamepad2, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Provider } from '@/lib/account/provider';

/** The site ships nobody else's art, so these stand in for the logos. */
const ICONS = { discord: MessagesSquare, steam: Gamepad2 };

export function ProviderIcon({ provider }: { provider: Provider }): ReactNode {
  const Icon = ICONS[provider];
  return <Icon aria-hidden className="shrink-0 text-gold" />;
}
