import { Simulation } from '@/lib/simulator/simulation';
import { scenario, scriptCall, trigger } from '@/lib/simulator/testing/scenarios';
import { buildScript } from '@/lib/tetris/script/build-script';
import { DEFAULT_SETTINGS } from '@/lib/tetris/settings';
import { mutateText } from '../mutate-text';
import { accepts, pick, type Target } from '../target';

const WORDS = `int float bool string vector void const static extern mutable if else while for switch case default break
  continue return rule true false main test twice 0 -1 999999999 99999999999 0.0 1.5 "" "%d" ( ) { } ; , + - * / % = == <
  && || ++ __proto__ constructor toString xsArrayCreateInt xsArrayGetInt xsChatData xsGetRandomNumberMax`.split(/\s+/);

/** Each defines `test`, so these run as well as compile. */
const SCRIPTS = [
  `const int size = 4; int list = 0;
   int twice(int n = 1) { if (n < 1) return (0); else return (twice(n - 1) + 2); }
   void main() { list = xsArrayCreateInt(size, 0, "list"); }
   void test() { for (i = 0; < size) { xsArraySetInt(list, i, twice(i) % 3); } xsChatData("n" + xsArrayGetInt(list, 1)); }`,
  `string text = "ab"; float part = 0.5; vector place = vector(1, -2.5, 0);
   void test() { int n = 0; while (n < 9) { n++; text = text + n; part = part * 2.0;
     switch (n) { case 1: { part = part / 3.0; } default: { place = xsVectorSet(part, 1.0, 2.0); } }
     if ((n > 7) && (text != "")) break; } xsChatData(text + xsVectorGetX(place)); }`,
];

export function open(): Target {
  const tetris = `${buildScript(DEFAULT_SETTINGS)} void test() {}`;
  return {
    attempt(random) {
      const text = mutateText(random, random(0, 200) ? pick(random, SCRIPTS) : tetris, WORDS);
      const inBox = random(0, 5) === 0;
      const boxes = inBox ? [text, mutateText(random, 'test();', WORDS)] : ['test();'];
      const options = { lenient: random(0, 1) === 0, script: inBox ? undefined : { name: 'fuzz.xs', text } };
      return accepts(() => new Simulation(scenario([trigger({ effects: boxes.map(scriptCall) })]), options).tick());
    },
  };
}
