import type { ReactNode } from 'react';

export function CodeBlock({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <pre
      tabIndex={0}
      role="region"
      aria-label={label}
      className="max-h-120 overflow-auto rounded-sm border bg-sunken p-4 text-xs/5"
    >
      <code>{children}</code>
    </pre>
  );
}
