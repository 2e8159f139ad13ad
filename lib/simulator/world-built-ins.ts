import { GAIA, type Point } from '@/lib/scenario/scenario';
import { refuse } from './refusal';
import type { World, WorldUnit } from './world';
import { command, query, type BuiltIn } from './xs/built-in';
import { LARGEST_LITERAL, ZERO } from './xs/values';

const RANDOM_LIMIT = 32_768;
const SET_ATTRIBUTE = 0;
const SET_GAIA_ATTRIBUTE = -1;
const EVERY_PLAYER = -1;

/** The built-ins that came with update 169123, in February 2026. */
export const UNIT_FUNCTIONS = ['xsCreateUnit', 'xsRemoveUnit', 'xsSetUnitPosition', 'xsGetWorldPlayerId'];

export function worldBuiltIns(world: World): Record<string, BuiltIn> {
  const between = (low: number, high: number): number => {
    if (high <= low) refuse(`there is no number from ${low} up to ${high}`);
    return low + world.random(high - low);
  };
  return {
    xsTriggerVariable: query('int', ['int'], (id) => world.variable(id)),
    xsSetTriggerVariable: command('void', ['int', 'int'], (id, value) => world.setVariable(id, value)),
    xsGetTime: query('int', [], () => {
      world.machine.trap('xsGetTime may be a second behind; use xsGetGameTime');
      return world.time;
    }),
    xsGetGameTime: query('int', [], () => world.time),
    xsGetRandomNumber: command('int', [], () => world.random(RANDOM_LIMIT)),
    xsGetRandomNumberLH: command('int', ['int', 'int'], between),
    xsGetRandomNumberMax: command('int', ['int'], (high) => between(0, high)),
    xsGetWorldPlayerId: query('int', ['int'], (player) => renumber(world, player)),
    xsChatData: command('void', ['string', 'int'], (text, value) => chat(world, text, value), [-1]),
    xsEffectAmount: command('void', ['int', 'int', 'int', 'float', 'int'], (...args) => effectAmount(world, ...args), [
      EVERY_PLAYER,
    ]),
    ...unitBuiltIns(world),
  };
}

function unitBuiltIns(world: World): Record<string, BuiltIn> {
  const act = (id: number, action: (unit: WorldUnit) => void): boolean => {
    const unit = world.unit(id);
    if (unit) action(unit);
    return unit !== undefined;
  };
  const spotFor = (at: Point, checkCollision: boolean): Point => {
    if (checkCollision) world.machine.trap('collisions are not modelled; pass false for the collision check');
    return world.assumes('exact-placement') ? at : { x: Math.floor(at.x) + 0.5, y: Math.floor(at.y) + 0.5 };
  };
  return {
    xsDoesUnitExist: query('bool', ['int'], (id) => world.units.has(id)),
    xsGetUnitOwner: query('int', ['int'], (id) => renumber(world, world.unit(id)?.owner ?? GAIA)),
    xsGetUnitObjectId: query('int', ['int'], (id) => world.unit(id)?.type ?? -1),
    xsGetUnitPosition: query('vector', ['int'], (id) => {
      const { x, y } = world.unit(id) ?? ZERO.vector;
      return { x, y, z: 0 };
    }),
    xsCreateUnit: command(
      'int',
      ['int', 'int', 'vector', 'bool', 'bool', 'bool'],
      (type, player, at, foundation, _sound, checkCollision) => {
        if (foundation) world.machine.trap('foundations are not modelled');
        return world.create(type, renumber(world, player), spotFor(at, checkCollision));
      },
      [false, true, true],
    ),
    xsSetUnitPosition: command(
      'bool',
      ['int', 'vector', 'bool'],
      (id, to, checkCollision) => act(id, (unit) => world.move(unit, spotFor(to, checkCollision))),
      [true],
    ),
    xsRemoveUnit: command(
      'bool',
      ['int'],
      (id) => world.assumes('clean-removal') && act(id, (unit) => world.remove(unit)),
    ),
    xsSetUnitHitpoints: command('bool', ['int', 'float'], (id, hitPoints) =>
      act(id, (unit) => {
        if (hitPoints !== 0) return world.machine.trap('hit points other than 0 are not modelled');
        if (world.assumes('zero-hit-points-kill')) world.kill(unit);
      }),
    ),
  };
}

/**
 * XS numbers players by their place in the lobby, triggers by their number in the scenario. Strict runs seat the
 * players after the first in reverse, so that a script which forgets to convert shows the wrong colours. The same
 * reversal converts either way.
 */
function renumber(world: World, player: number): number {
  world.checkPlayer(player);
  return world.machine.lenient || player < 2 ? player : world.playerCount + 2 - player;
}

function effectAmount(
  world: World,
  effect: number,
  type: number,
  attribute: number,
  value: number,
  player: number,
): void {
  if (effect === SET_GAIA_ATTRIBUTE) return world.setAttribute(GAIA, type, attribute, value);
  if (effect !== SET_ATTRIBUTE) return world.machine.trap(`effect ${effect} is not modelled`);
  if (player <= GAIA) return world.machine.trap(`effect ${SET_ATTRIBUTE} is only documented for one player, 1 to 8`);
  world.setAttribute(renumber(world, player), type, attribute, value);
}

function chat(world: World, text: string, value: number): void {
  const { machine } = world;
  if (text.replace('%d', '').includes('%')) machine.trap('"%" in chat text crashes the game');
  if (text.includes('%d') && value > LARGEST_LITERAL) machine.trap(`"%d" above ${LARGEST_LITERAL} crashes the game`);
  const line = text.replace('%d', String(value));
  if (/^[01]/.test(line)) machine.trap('chat text that begins with 0 or 1 loses that digit');
  machine.countChat(line);
  world.events.push({ kind: 'chat', text: line });
}
