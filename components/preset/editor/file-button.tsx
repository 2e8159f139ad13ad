import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';

interface FileButtonProps {
  accept: string;
  multiple?: boolean;
  size?: 'sm' | 'md';
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

export function FileButton({ accept, multiple, size = 'sm', onFiles, children }: FileButtonProps): ReactNode {
  return (
    <label
      className={buttonClass({
        size,
        className: 'relative cursor-pointer outline-offset-2 has-focus-visible:outline-2',
      })}
    >
      {children}
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        className="sr-only"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again, after mending it, would do nothing.
          target.value = '';
        }}
      />
    </label>
  );
}
