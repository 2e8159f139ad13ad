/** A link that filters or sorts a list. It is filled while it has `aria-current`. */
export const CHIP =
  'flex min-h-8 max-w-full items-center gap-1 rounded-full border border-line-strong/60 px-3 text-sm font-medium text-muted transition-colors hover:border-gold hover:text-ink aria-[current]:border-gold aria-[current]:bg-gold aria-[current]:text-on-fill';
