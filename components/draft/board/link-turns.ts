import type { PointerEvent } from 'react';

/** Lights up the turn under the pointer both in the strip and on the board, without rendering either again. */
export function linkTurns({ currentTarget: room, target, type }: PointerEvent<HTMLElement>): void {
  const hovered = type === 'pointerover' ? (target as Element).closest<HTMLElement>('[data-turn]') : null;
  for (const place of room.querySelectorAll<HTMLElement>('[data-turn]')) {
    place.toggleAttribute('data-linked', place.dataset.turn === hovered?.dataset.turn);
  }
}
