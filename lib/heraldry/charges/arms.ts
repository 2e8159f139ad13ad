import { type Charge, disc } from './figure';

export const ARMS = {
  axe: [
    { limbs: 'M16-46v94', width: 9 },
    { body: 'M27-36H8q-19 1-36-13Q-48-17-28 15-18-12 8-18h19z', lines: 'M-23-40q-12 21-2 43' },
  ],
  bow: [
    { limbs: 'M-39-33 33 39', width: 2 },
    { limbs: 'M-43-34Q-8-46 19-19T34 43', width: 8 },
    { limbs: 'M-36 36 33-33', width: 5, body: 'M47-47l-7 24-17-17zM-24 24l-1 13-11 11-1-11-11-1 11-11z' },
  ],
  crestedHelm: [
    {
      body: 'M-37-26Q-15-59 20-45q35 17 27 72L27 6Q25-29-2-27q-14 0-22 10z',
      lines: 'M-16-43l5 13M4-46l-1 16M24-39l-7 15M37-21l-11 9M43 0l-11 1',
    },
    { body: 'M-31 14q-5-39 28-38 29 2 27 34l7 24-21-3-5-9-6 13-30 14 4-27 17-13-3-7-13 3z' },
  ],
  crossbow: [
    { repeat: 'mirror', limbs: 'M43-6 0 16', width: 2.5 },
    { repeat: 'mirror', limbs: 'M0-27q27 0 44 20', width: 9 },
    { repeat: 'mirror', body: 'M0-51l10 15H5l2 56-2 29H0z', lines: 'M0-28v44' },
  ],
  flail: [
    { limbs: 'M-22 42-30-36', width: 9, lines: 'M-27 24l6-1M-26 33l6-1' },
    { body: disc(-27, -41, 5) + disc(-14, -43, 5) + disc(-1, -40, 5) + disc(10, -32, 5) + disc(17, -22, 5) },
    {
      body: 'M20-20l7 14 15-5-3 15 14 7-14 8 4 15-16-4-7 14-7-14-16 4 4-15-14-8 14-7-3-15 15 5z',
      lines: disc(20, 11, 13),
    },
  ],
  greatHelm: [
    {
      repeat: 'mirror',
      body: 'M0-45q20 0 29 7l6 34-2 38L0 49z',
      marks: `M5-15l24-2 1 9-25 2z${disc(14, 10, 2.5)}${disc(24, 8, 2.5)}${disc(14, 22, 2.5)}${disc(24, 20, 2.5)}`,
      lines: 'M5 0v45M0-24l31-3',
    },
  ],
  kris: [
    {
      body: 'M46-48Q42-30 30-25q1 15-15 17 2 16-15 17l3 17-29-27 13-1q-2-17 16-17 1-15 17-15 8-12 26-14z',
      lines: 'M-8 7 30-33',
    },
    { limbs: 'M-15 15-29 29q-8 8 1 15', width: 11 },
    { limbs: 'M-30-4 6 30', width: 6 },
  ],
  macuahuitl: [
    { repeat: 'mirror', body: 'M10-43l16 2v12l-16 2 16 3v12l-16 2 16 3V5L10 8z' },
    {
      repeat: 'mirror',
      body: `M0-50q13 0 13 9v51l-8 12v18H0z${disc(0, 43, 8)}`,
      marks: 'M0-40l6 7-6 7zM0-22l6 7-6 7zM0-4l6 7-6 7z',
    },
  ],
  sabres: [
    { repeat: 'mirror', body: 'M-27 20Q20-8 38-48 45-8-20 29z', limbs: 'M-34 13l20 24M-25 26l-15 14', width: 7 },
  ],
  seaxes: [
    {
      body: 'M-20-39h43l25 15h-68zM-20-9h43L48 6h-68zM-14 21h32l22 15h-54z',
      limbs: 'M-44-32h22m0-10v20M-44-2h22m0-10V8M-35 28h19m0-10v20',
      width: 6,
    },
  ],
} satisfies Record<string, Charge>;
