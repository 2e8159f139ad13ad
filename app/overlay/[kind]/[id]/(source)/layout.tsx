import type { ReactNode } from 'react';

/** Every page lies in the site's layout, which an OBS source must not show. */
const BARE = `
  html:root, html body { background: none; color-scheme: normal; overflow: hidden }
  html body > header, html body > aside, html body > footer { display: none }
`;

export default function SourceLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="fixed inset-0">
      <style>{BARE}</style>
      {children}
    </div>
  );
}
