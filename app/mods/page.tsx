import { redirect } from 'next/navigation';

/** Tetris is the only mod. */
export default function ModsPage(): never {
  redirect('/mods/tetris');
}
