import { type Charge, disc } from './figure';

export const TREASURES = {
  amphora: [
    { repeat: 'mirror', limbs: 'M10-35q30-9 18 23', width: 5 },
    {
      repeat: 'mirror',
      body: 'M0-48h18l-7 9v13Q36-18 29 6 23 26 7 37l10 11H0z',
      lines: 'M0-11h29M0 10h27M0 4l7-9 7 9 7-9 6 8',
    },
  ],
  armillary: [
    { limbs: `${disc(0, -6, 36)}M-36-6h72M0-42q-32 36 0 72 32-36 0-72M0 30v14m-17 3h34`, width: 5.5 },
    { limbs: 'M-35 13 35-25', width: 11 },
  ],
  cauldron: [
    { repeat: 'mirror', limbs: 'M22-22q-2-19 8-19t6 19', width: 6, body: 'M13 20h18q-4 12 0 24H18zM0 24h6v23H0z' },
    { repeat: 'mirror', body: 'M0-27h42v7l-7 3Q50 29 0 31z', lines: 'M0-17h35M0-6h37M0 9h35M0 6l7-9 7 9 7-9 7 9 7-9' },
  ],
  chalice: [
    {
      repeat: 'mirror',
      body: 'M0-44h34Q35-4 6 4v6q9 6 0 12 1 15 23 18v7H0z',
      lines: 'M0-33h33',
      marks: disc(0, -17, 5) + disc(17, -20, 3.5),
    },
  ],
  crown: [
    {
      repeat: 'mirror',
      body: `M0-34l14 33 10-23 7 24 15-22-9 58H0z${disc(0, -35, 7)}${disc(24, -27, 6)}${disc(45, -24, 5)}`,
      lines: 'M0 17h39',
      marks: disc(0, 27, 4) + disc(21, 27, 4),
    },
  ],
  fan: [
    {
      repeat: 'mirror',
      body: 'M0-51q10 4 11 13l14-7q6 10 2 19l14-2q2 13-7 22l9 3Q33 17 0 23z',
      lines: 'M11-38 0 20M27-26 0 20M34-6 0 20',
      limbs: 'M0 20v27',
      width: 8,
    },
    { body: disc(0, 19, 9) },
  ],
  harp: [
    { limbs: 'M-16-32v54M-4-28v38M8-22V-2M20-24v10', width: 2.5 },
    { limbs: 'M-32-41Q-13-42-1-29q14 11 36-4L-17 42Q-43 5-29-38M-28 45h26', width: 10 },
  ],
  horseshoe: [
    {
      repeat: 'mirror',
      body: 'M0 45Q43 43 41-2 39-19 30-32l8-3-4-10-22 6Q25-15 23 3 20 25 0 26z',
      marks: disc(28, -17, 2.8) + disc(32, 2, 2.8) + disc(26, 21, 2.8) + disc(10, 34, 2.8),
    },
  ],
  parasol: [
    { limbs: 'M0-47v93M-14 47h28M-40 0v16M40 0v16M-20 0v16M20 0v16', width: 5 },
    {
      repeat: 'mirror',
      body: 'M0-40Q38-36 48 0q-8 8-16 0-8 8-16 0Q8 8 0 0z',
      lines: 'M0-40Q14-26 16 0M0-40Q27-29 32 0M0-40V0',
    },
  ],
  scales: [
    { repeat: 'mirror', limbs: 'M19 10l13-39 14 39', width: 2.5 },
    { repeat: 'mirror', limbs: 'M0-44v84M0-33q16 7 33 2', width: 7, body: 'M15 9h35q-3 15-17 15T15 9zM0 34l20 7v7H0z' },
  ],
  wingedDisc: [
    {
      repeat: 'mirror',
      body: 'M0-26q30 3 52-8 0 13-7 16 0 10-9 12-2 10-22 12l9 33-23 6z',
      lines: 'M16-17h29M16-6h20M5 10l5 31M0 26l19-3',
    },
    { body: disc(0, -11, 18), marks: disc(0, -11, 8) },
  ],
} satisfies Record<string, Charge>;
