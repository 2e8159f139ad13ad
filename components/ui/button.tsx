import { clsx } from 'clsx';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  primary:
    'border-gold bg-gilt bg-linear-to-b from-white/20 to-transparent text-on-gilt not-disabled:hover:brightness-105',
  secondary: 'border-line-strong bg-panel text-ink not-disabled:hover:border-gold not-disabled:hover:bg-raised',
  ghost: 'border-transparent text-muted not-disabled:hover:bg-raised not-disabled:hover:text-ink',
  danger: 'border-danger text-danger not-disabled:hover:bg-danger not-disabled:hover:text-on-fill',
};

const SIZES = {
  sm: 'min-h-8 gap-1.5 px-2.5 text-sm [&_svg]:size-4',
  md: 'min-h-10 gap-2 px-4 text-sm [&_svg]:size-4',
  lg: 'min-h-12 gap-2.5 px-6 font-display text-base font-bold tracking-wide [&_svg]:size-5',
  /** A square for a lone icon, which needs an `aria-label`. */
  icon: 'size-9 shrink-0 [&_svg]:size-4',
};

interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For an element that is neither a button nor a link to a page, such as a download or a file input's label. */
export function buttonClass({ variant = 'secondary', size = 'md', className }: ButtonLook = {}): string {
  return clsx(
    'inline-flex items-center justify-center rounded-sm border text-center transition-colors [&_svg]:shrink-0',
    'disabled:cursor-not-allowed disabled:opacity-50 aria-disabled:cursor-not-allowed aria-disabled:opacity-60',
    size !== 'lg' && 'font-semibold',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

/** Submits a form only when given `type="submit"`. */
export function Button({ variant, size, className, ...props }: ButtonLook & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}
