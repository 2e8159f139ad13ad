import type { ReactNode } from 'react';

const FAR_HILLS =
  'M-1300 300V190q150-70 330-20t330-20 260-10q130-50 250 30h260q120-80 250-30 80-40 260 10t330 20 330 20v110z';
const GROUND = 'M-1300 301v-61q300 0 600 14Q0 262 700 254q300-14 600-14v61z';

/* The castle's right half. */
const WALLS =
  'M0 260V96h34v-8h8v8h8v-8h8v20l-5 6v56h14v-8h9v8h9v-8h9v8h8v-42h38v70h12v-8h10v8h10v-8h10v8h10v-8h10v8h10v-28l-5-6v-18h9v7h8v-7h10v7h8v-7h9v18l-5 6v90z';
const ROOFS = 'M-1 30q8 34 29 48h-6v20H-1zM95 129q20-18 26-52 6 34 26 52z';
const WINDOWS = 'M0 204q19 2 19 22v34H0zM0 112q5 1 5 7v15H0zM26 132h7v16h-7zM117 146h8v17h-8zM228 182h7v15h-7z';
const TREE = 'M0-64l13 24H7l13 22h-8L26 6h-52l14-24h-8l13-22h-6z';

function Pavilion({ x, scale, colour }: { x: number; scale: number; colour: string }): ReactNode {
  return (
    <g transform={`translate(${x} 259) scale(${scale})`}>
      <path d="M-46-52h92l7 52H-53zM-56-52Q-16-72 0-106q16 34 56 54z" className="fill-[#fffaf0] dark:fill-[#cfc4ab]" />
      <path
        d="M-56-52Q-16-72 0-106q-12 34-34 54zM0-106l11 54h-22zM56-52Q16-72 0-106q12 34 34 54zM-46-52h14l-4 52h-17zM46-52H32l4 52h17zM0-132l30 7-30 8z"
        className={colour}
      />
      <path d="M0-46q4 30 20 46h-40q16-16 20-46z" className="fill-[#4a3820] dark:fill-[#f5b84a]" />
      <path
        d="M-56-54H56v6q-7 9-14 0-7 9-14 0-7 9-14 0-7 9-14 0-7 9-14 0-7 9-14 0-7 9-14 0-7 9-14 0zM-1-134h2v30h-2z"
        className="fill-[#c9962f]"
      />
    </g>
  );
}

function HalfGround({ colour }: { colour: string }): ReactNode {
  return (
    <>
      <path d="M121 80V52l26 6-24 7v15z" className={colour} />
      <g className="fill-[#a8875a] dark:fill-[#161a30]">
        <path d={WALLS} transform="translate(-.5)" />
        {[290, 322, 520, 640, 672, 730, 800, 835, 930, 1040, 1080, 1200].map((x) => (
          <path key={x} d={TREE} transform={`translate(${x} 253) scale(${0.8 + (x % 7) / 12})`} />
        ))}
      </g>
      <path d={ROOFS} className="fill-[#7d5c38] dark:fill-[#161a30]" />
      <path d={WINDOWS} transform="translate(-1)" className="fill-[#4a3820] dark:fill-[#f5b84a]" />
      <Pavilion x={470} scale={0.62} colour={colour} />
      <Pavilion x={372} scale={0.86} colour={colour} />
      <Pavilion x={590} scale={0.74} colour={colour} />
    </>
  );
}

/** A castle between the host's camp and the guest's: morning in the light theme, dusk in the dark. */
export function TournamentGround({ className }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="-1300 0 2600 300" preserveAspectRatio="xMidYMax slice" className={className}>
      <circle cy="170" r="150" className="fill-[#fff6d8] dark:fill-[#f0b658]" />
      <path d={FAR_HILLS} className="fill-[#dcc291] dark:fill-[#40304d]" />
      <path d="M-1 34V6l30 7-28 8v13z" className="fill-gold" />
      <g transform="scale(-1 1)">
        <HalfGround colour="fill-[#2b62c4]" />
      </g>
      <HalfGround colour="fill-[#c9541a]" />
      <path d={GROUND} className="fill-page" />
    </svg>
  );
}
