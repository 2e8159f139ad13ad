import { type Charge, disc } from './figure';

export const NATURE = {
  bamboo: [
    { body: 'M-22-47h15v95h-15zM2-22h13v70H2z', lines: 'M-22-25h15M-22-1h15M-22 24h15M2 4h13M2 28h13' },
    {
      body: 'M-7-26Q6-50 34-47 18-28-7-26zM15 3q7-24 33-27Q41-1 15 3zM15 6q21-1 29 19Q22 24 15 6zM-22-2q-22-6-27-31Q-26-25-22-2zM-22 3q-18 3-22 24 19-5 22-24z',
    },
  ],
  flame: [
    {
      body: 'M2-51Q25-31 18-9q11-4 13-17 24 42-3 64Q0 57-27 38q-25-21-5-56 1 14 10 17Q-28-22-9-35q9-7 11-16z',
      marks: 'M1 0q1 11 10 19 10 20-11 22-21-3-11-22l5 5Q-8 9 1 0z',
    },
  ],
  grapes: [
    { limbs: 'M0-24q-2-15-14-22', width: 5, body: 'M0-31q8-24 38-14Q27-22 0-31z' },
    {
      body:
        disc(0, 38, 11) +
        disc(-11, 21, 11) +
        disc(11, 21, 11) +
        disc(-21, 3, 11) +
        disc(0, 3, 11) +
        disc(21, 3, 11) +
        disc(-30, -15, 10) +
        disc(-10, -15, 11) +
        disc(10, -15, 11) +
        disc(30, -15, 10),
      lines: disc(0, 3, 10) + disc(-10, -15, 10) + disc(10, -15, 10) + disc(-11, 21, 10) + disc(11, 21, 10),
    },
  ],
  laurel: [
    {
      repeat: 'mirror',
      width: 4,
      limbs: 'M-10 47Q42 28 33-14 30-28 21-36',
      body: 'M24-31Q8-33 7-48q17 1 17 17zM29-25q-3-16 8-22 6 14-8 22zM32-15q-16 0-19-13 16-2 19 13zM34-6q0-17 14-20 3 15-14 20zM33 4Q18 1 17-12 32-11 33 4zM31 14q4-16 19-15-1 15-19 15zM25 22Q12 16 15 4q13 4 10 18zM20 29q9-13 24-8-7 14-24 8zM11 35Q1 26 6 16q10 6 5 19zM8 38q13-8 23 1-11 9-23-1z',
    },
  ],
  lily: [
    {
      repeat: 'mirror',
      body: 'M0-51q24 24 7 48L5 12h4Q14-24 35-19q19 7 10 25-6 9-15 6 6-13-3-14-8 2-9 14v9q2 12 12 9-1 13-13 10Q8 35 7 22q7 16-7 29z',
    },
    { body: 'M-21 11h42v10h-42z' },
  ],
  lotus: [
    { repeat: 'mirror', body: 'M0 30q21-29 51-22Q39 40 0 30z' },
    { repeat: 'mirror', body: 'M0 29Q3-19 40-27 47 20 0 29z' },
    { repeat: 'mirror', body: 'M0-44Q38-6 0 30z', limbs: 'M0 41h20', width: 5 },
  ],
  mountain: [
    { limbs: 'M0-23v-24M-12-25q-4-14-17-17M12-25q4-14 17-17', width: 7 },
    { body: 'M-49 38Q-22 12-14-17h28Q22 12 49 38z', lines: 'M-21 2l9 9 6-11 7 17L9 0l5 9 7-7' },
  ],
  oakLeaf: [
    {
      repeat: 'mirror',
      body: 'M0-50q12 1 10 16 17-9 16 4-1 7-8 14 24-9 19 7-4 9-17 15 19-1 12 11Q23 28 3 33l1 16H0z',
      lines: 'M0-37v70M0-12l16-15M0 6l25-14M0 22l20-7',
    },
  ],
  palm: [
    { body: 'M-4-18h8q1 36 8 57l17 9h-58l17-9q7-21 8-57z', lines: 'M-6 6H6M-8 20H8M-10 33h20' },
    {
      repeat: 'mirror',
      body: 'M0-19Q2-49 30-47 16-37 0-19q23-29 48-3-26-5-48 3 38-7 41 28Q22-10 0-19 24-7 21 16 12-2 0-12z',
    },
  ],
  pomegranate: [
    {
      repeat: 'mirror',
      body: 'M0-49l6 10 12-7-6 20Q39-18 39 10 37 44 0 46z',
      lines: 'M0-13Q38 11 0 35',
      marks: disc(0, -1, 3.5) + disc(7, 7, 3.5) + disc(7, 17, 3.5) + disc(0, 25, 3.5),
    },
  ],
  sheaf: [
    { repeat: 'mirror', width: 4.5, limbs: 'M0-20v67M25-14Q-4 16 17 45' },
    {
      repeat: 'mirror',
      body: 'M0-52q20 23 0 46zM42-39Q48-7 18-4q-4-27 24-35z',
      lines: 'M0-30l7-7M0-20l9-8M0-12l8-7M20-7l17-24M25-14l-2-10m2 10 12-1M31-23l-1-7m1 7 9-1',
    },
    { body: 'M-13 16h26v9h-26z' },
  ],
  crescent: [{ body: 'M24-31A40 40 0 1 0 24 31 33 33 0 1 1 24-31zM9 0l13-4v-14l9 11 13-4-8 11 8 11-13-4-9 11V4z' }],
  roundels: [{ body: disc(-24, -22, 20) + disc(24, -22, 20) + disc(0, 21, 20) }],
  starburst: [{ repeat: 8, body: 'M0-52 6-19 0-13l-6-6zM16-39l-4 20-5 2-2-6z' }, { body: disc(0, 0, 9) }],
  steppedCross: [{ repeat: 4, body: 'M-12-47h24v17h18v18H0v12h-12z' }, { marks: 'M0-17 17 0 0 17-17 0z' }],
} satisfies Record<string, Charge>;
