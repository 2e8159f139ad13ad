import { type Charge, disc } from './figure';

/** Buildings and ships. */
export const WORKS = {
  castle: [
    {
      repeat: 'mirror',
      body: 'M0-46h4v6h5v-6h7v15l-4 4v25h10v-10l-3-4v-13h7v6h4v-6h5v6h4v-6h6v13l-5 5 1 52H0z',
      marks: 'M0 14q11 1 11 13v14H0zM0-26h3v14H0zM28-7h6V6h-6z',
    },
  ],
  dome: [
    {
      repeat: 'mirror',
      body: 'M0-50q2 9 14 16Q33-20 19-3h9v35h7l2-48-3-3 7-14 7 14-3 3 2 57H0z',
      marks: 'M0 7q11 7 11 15v19H0z',
      lines: 'M0-3h19M19 17v12',
    },
  ],
  ger: [
    {
      repeat: 'mirror',
      body: 'M0-38q10 0 11 9L48-2v36H0z',
      marks: 'M0 7h11v27H0z',
      lines: 'M0-29h11M0-2h48M6-28 20-3M17 17l7-8 8 15 8-15 7 8',
    },
  ],
  longship: [
    {
      body: 'M-25-42h52q7 24 0 48h-52q7-24 0-48z',
      marks: 'M-14-42h10q6 24 0 48h-10q6-24 0-48zM7-42h10q6 24 0 48H7q6-24 0-48z',
      limbs: 'M1-49v66',
      width: 4,
    },
    {
      body: 'M-52-10l10-11q11 0 9 13-3 24 15 24h39q19 0 18-26l9-5q7 55-25 55h-44q-27-2-21-48z',
      marks: disc(-18, 27, 4) + disc(-5, 28, 4) + disc(8, 28, 4) + disc(21, 27, 4),
    },
  ],
  pagoda: [
    {
      repeat: 'mirror',
      body: 'M0-52l3 12q8 10 23 7-3 9-15 9v6q9 9 25 5-4 11-20 10v7q12 11 31 6-5 12-25 11v18h8v8H0z',
      marks: 'M0 25h7v14H0zM0-3h5v9H0zM0-25h4v7H0z',
    },
  ],
  pyramid: [
    {
      repeat: 'mirror',
      body: 'M0-42h15v20h7l2 14h7l2 15h7l2 15h7l2 15H0z',
      marks: 'M0-34h5v12H0z',
      lines: 'M0-22h15M7-22l5 59M0-8h24M0 7h33M0 22h42',
    },
  ],
  spires: [
    {
      repeat: 'mirror',
      body: 'M0-51q15 16 14 44v19h7V3q0-21 12-33Q45-18 45 3v20h4v16H0z',
      marks: 'M0 17q6 1 6 8v14H0zM30 17h6v13h-6z',
      lines: 'M0-31h10M0-18h13M0-5h14M24-11h18M21 2h24',
    },
  ],
  torii: [{ repeat: 'mirror', body: 'M0-34q28 0 49-9l-4 17-14 3 1 10h11v10H32l4 48H22L20-3H0zM6-22v9h13v-10z' }],
  tower: [
    {
      repeat: 'mirror',
      body: 'M0-50l25 12v19l-8 6 7 61H0z',
      marks: 'M0-33h4v11H0zM11-33h7v11h-7zM0-3h3v13H0zM0 28q8 1 8 9v11H0z',
      lines: 'M0-14h17',
    },
  ],
} satisfies Record<string, Charge>;
