import type { ComponentProps, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { AdminForm } from './admin-form';

type ActButtonProps = Pick<ComponentProps<typeof AdminForm>, 'action' | 'fields'> & ComponentProps<typeof Button>;

/** An act that needs nothing typed. */
export function ActButton({ action, fields, ...button }: ActButtonProps): ReactNode {
  return (
    <AdminForm action={action} fields={fields} className="flex flex-col items-start gap-2">
      <Button type="submit" size="sm" {...button} />
    </AdminForm>
  );
}
