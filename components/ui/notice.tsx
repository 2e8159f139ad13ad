import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  info: { Icon: Info, box: 'border-host/40 bg-host/8', icon: 'text-host' },
  success: { Icon: CircleCheck, box: 'border-success/40 bg-success/8', icon: 'text-success' },
  warning: { Icon: TriangleAlert, box: 'border-warning/50 bg-warning/8', icon: 'text-warning' },
  error: { Icon: CircleAlert, box: 'border-danger/50 bg-danger/8', icon: 'text-danger' },
};

interface NoticeProps extends Omit<ComponentProps<'div'>, 'title'> {
  tone?: keyof typeof TONES;
  title?: ReactNode;
}

export function Notice({ tone = 'info', title, className, children, ...props }: NoticeProps): ReactNode {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={clsx('flex gap-3 rounded-sm border px-4 py-3 text-sm', box, className)}
      {...props}
    >
      <Icon aria-hidden className={clsx('size-5 shrink-0', icon)} />
      <div className="min-w-0 flex-1 space-y-1">
        {title && <p className="font-semibold">{title}</p>}
        {children && <div>{children}</div>}
      </div>
    </div>
  );
}
