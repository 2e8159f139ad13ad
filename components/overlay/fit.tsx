import { type ReactNode, useLayoutEffect, useRef } from 'react';

interface FitProps {
  /** The box's, which must give it a size of its own. */
  className: string;
  children: ReactNode;
}

/** Scales its content down until it fits the box. With `grow` it scales up as well. */
export function Fit({ className, grow, children }: FitProps & { grow?: boolean }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [box.current, content.current];
    if (!outer || !inner) return;
    const observer = new ResizeObserver(() => {
      const room = Math.min(outer.clientWidth / inner.offsetWidth, outer.clientHeight / inner.offsetHeight);
      inner.style.scale = room === 1 || (room > 1 && !grow) ? '' : `${room}`;
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, [grow]);
  return (
    <div ref={box} className={className}>
      <div ref={content}>{children}</div>
    </div>
  );
}
