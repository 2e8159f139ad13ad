import { useEffect, type KeyboardEvent as ReactKeyboardEvent, type RefObject } from 'react';

const radiosIn = (form: HTMLFormElement | null): HTMLInputElement[] => [
  ...(form?.querySelectorAll<HTMLInputElement>('label:not([hidden]) > [type="radio"]') ?? []),
];

/** From the filter into the grid. */
export function enterGrid(form: HTMLFormElement | null): void {
  const radios = radiosIn(form);
  moveTo(radios.find(({ checked }) => checked) ?? radios[0]);
}

/** Left and right move as in any radio group. This makes up and down move by a row. */
export function moveByRow(event: ReactKeyboardEvent): void {
  const { target, key } = event;
  if (!(target instanceof HTMLInputElement) || (key !== 'ArrowDown' && key !== 'ArrowUp')) return;
  event.preventDefault();
  const radios = radiosIn(target.form);
  const topOf = (radio: Element | undefined): number | undefined => radio?.getBoundingClientRect().top;
  const columns = radios.findIndex((radio) => topOf(radio) !== topOf(radios[0]));
  const index = radios.indexOf(target) + (key === 'ArrowDown' ? columns : -columns);
  if (columns > 0) moveTo(radios[Math.min(index, radios.length - 1)]);
}

function moveTo(radio: HTMLInputElement | undefined): void {
  radio?.focus();
  radio?.click();
}

/** Sends letters typed anywhere in the room to the filter, and puts the cursor there when `turn` opens. */
export function useFilterFocus(filter: RefObject<HTMLInputElement | null>, turn: number | undefined): void {
  useEffect(() => {
    function redirect({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const busy = (target as Element).closest('input:not([type="radio"]), select, dialog, [popover]');
      if (/^[\p{L}\p{N}]$/u.test(key) && !ctrlKey && !metaKey && !altKey && !busy) filter.current?.focus();
    }
    addEventListener('keydown', redirect);
    return () => removeEventListener('keydown', redirect);
  }, [filter]);

  useEffect(() => {
    const { activeElement } = document;
    const idle = activeElement === document.body || activeElement?.matches('#civgrid [type="submit"]');
    // On a touch screen, the keyboard would cover the options.
    if (turn !== undefined && idle && !matchMedia('(pointer: coarse)').matches)
      filter.current?.focus({ preventScroll: true });
  }, [filter, turn]);
}
