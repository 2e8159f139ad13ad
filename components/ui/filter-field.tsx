import type { ReactNode } from 'react';
import { TextField } from './fields';

interface FilterFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

/** Narrows a list as one types. Enter does not send a form around it. */
export function FilterField({ label, onChange, ...rest }: FilterFieldProps): ReactNode {
  return (
    <TextField
      type="search"
      label={label}
      hideLabel
      placeholder={label}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      {...rest}
    />
  );
}
