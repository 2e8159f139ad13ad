import type { ReactNode } from 'react';
import { personalArms } from '@/lib/account/personal-arms';
import type { User } from '@/lib/account/user';
import { drawArms } from '@/lib/heraldry/draw-shield';

export function UserArms({ user, className }: { user: User; className: string }): ReactNode {
  // The markup is all our own: the id only chooses among drawings.
  const markup = { __html: drawArms(personalArms(user.id)) };
  return <svg aria-hidden viewBox="0 0 100 100" className={className} dangerouslySetInnerHTML={markup} />;
}
