import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface FieldProps {
  label: ReactNode;
  /** Leaves the label to screen readers, where a column heading says the same. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
  /** Goes on the wrapper; every other prop goes on the control. */
  className?: string;
  id?: string;
}

interface Wiring {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

function useField({ id: givenId, hint, error }: Pick<FieldProps, 'id' | 'hint' | 'error'>): [Wiring, ReactNode] {
  const ownId = useId();
  const id = givenId ?? ownId;
  const describedBy = clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined;
  const notes = (
    <>
      {error && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm font-medium text-danger">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-xs text-muted">
          {hint}
        </p>
      )}
    </>
  );
  return [{ id, 'aria-describedby': describedBy, 'aria-invalid': error ? true : undefined }, notes];
}

/** A label, hint and error around a control of the caller's making. */
export function Field(props: FieldProps & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const [wiring, notes] = useField(props);
  return (
    <div className={clsx('min-w-0', props.className)}>
      <label htmlFor={wiring.id} className={props.hideLabel ? 'sr-only' : 'mb-1.5 block text-sm font-semibold'}>
        {props.label}
      </label>
      {props.children(wiring)}
      {notes}
    </div>
  );
}

function split<T extends FieldProps>(props: T): [FieldProps, Omit<T, keyof FieldProps>] {
  const { label, hideLabel, hint, error, className, id, ...control } = props;
  return [{ label, hideLabel, hint, error, className, id }, control];
}

export function TextField(props: FieldProps & ComponentProps<'input'>): ReactNode {
  const [field, control] = split(props);
  return <Field {...field}>{(wiring) => <input className="control" {...wiring} {...control} />}</Field>;
}

export function TextAreaField(props: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const [field, control] = split(props);
  return <Field {...field}>{(wiring) => <textarea className="control block" {...wiring} {...control} />}</Field>;
}

export function SelectField(props: FieldProps & ComponentProps<'select'>): ReactNode {
  const [field, control] = split(props);
  return <Field {...field}>{(wiring) => <select className="control" {...wiring} {...control} />}</Field>;
}

export function CheckboxField(props: FieldProps & Omit<ComponentProps<'input'>, 'type'>): ReactNode {
  const [field, control] = split(props);
  const [wiring, notes] = useField(field);
  return (
    <div className={clsx('flex items-start gap-2.5', field.className)}>
      <input type="checkbox" className="peer mt-0.5 size-5 shrink-0 enabled:cursor-pointer" {...wiring} {...control} />
      <div className="min-w-0 peer-disabled:text-muted">
        <label htmlFor={wiring.id} className={field.hideLabel ? 'sr-only' : 'block text-sm/6 font-medium'}>
          {field.label}
        </label>
        {notes}
      </div>
    </div>
  );
}
