import { redirect } from 'next/navigation';

/** Captains Mode's address for practice. Here it starts from any preset's page. */
export default function PracticePage(): never {
  redirect('/presets');
}
