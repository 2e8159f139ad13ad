import { type ComponentProps, type ReactNode, useState } from 'react';
import { TextField } from '@/components/ui/fields';

type SettledFieldProps = Omit<ComponentProps<typeof TextField>, 'value'> & {
  value: string;
  onSettle: (value: string) => void;
};

/** Passes its text on only on Enter or on leaving, so that half a word never becomes an id or a category. */
export function SettledField({ value, onSettle, ...props }: SettledFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function settle(): void {
    if (typed !== undefined && typed.trim() !== value) onSettle(typed.trim());
    setTyped(undefined);
  }
  return (
    <TextField
      {...props}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={settle}
      onKeyDown={({ key }) => key === 'Enter' && settle()}
    />
  );
}
