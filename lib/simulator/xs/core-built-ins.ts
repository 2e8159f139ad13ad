import { refuse } from '../refusal';
import { command, query, type BuiltIn } from './built-in';
import type { Machine } from './machine';
import { VALUE_TYPES, ZERO, type Value, type ValueType } from './values';

const MAX_ELEMENTS = 4_000_000;

interface XsArray {
  type: ValueType;
  /** Resizing adds elements whose value is not documented. */
  items: (Value | undefined)[];
}

/** The built-ins that need no game world. */
export function coreBuiltIns(machine: Machine): Record<string, BuiltIn> {
  return {
    ...arrayBuiltIns(machine),
    xsVectorSet: query('vector', ['float', 'float', 'float'], (x, y, z) => ({ x, y, z })),
    xsVectorGetX: query('float', ['vector'], ({ x }) => x),
    xsVectorGetY: query('float', ['vector'], ({ y }) => y),
    xsVectorGetZ: query('float', ['vector'], ({ z }) => z),
    bitAnd: query('int', ['int', 'int'], (a, b) => a & b),
    bitOr: query('int', ['int', 'int'], (a, b) => a | b),
    bitXor: query('int', ['int', 'int'], (a, b) => a ^ b),
    bitNot: query('int', ['int'], (a) => ~a),
  };
}

function arrayBuiltIns(machine: Machine): Record<string, BuiltIn> {
  const { work } = machine;
  const arrays: XsArray[] = [];
  const names = new Set<string>();
  let elements = 0;

  const reserve = (size: number): void => {
    if (size < 0) refuse(`an array cannot have ${size} elements`);
    elements += size + 1;
    if (elements > MAX_ELEMENTS) refuse(`arrays are never freed, and now hold over ${MAX_ELEMENTS} elements`);
  };
  const itemsOf = (id: number, type?: ValueType): XsArray['items'] => {
    const array = arrays[id];
    if (array && (!type || array.type === type)) return array.items;
    machine.trap(array ? `array ${id} holds ${array.type}, not ${type}` : `there is no array ${id}`);
    return [];
  };
  const within = (items: unknown[], index: number): boolean => {
    if (index >= 0 && index < items.length) return true;
    machine.trap(`index ${index} is outside an array of ${items.length}`);
    return false;
  };

  const family = (type: ValueType): Record<string, BuiltIn> => {
    const suffix = type.charAt(0).toUpperCase() + type.slice(1);
    const create = (size: number, fill: Value, name: string): number => {
      if (names.has(name)) machine.trap(`a second array named "${name}" cannot be created`);
      names.add(name);
      reserve(size);
      return arrays.push({ type, items: new Array<Value>(size).fill(fill) }) - 1;
    };
    const get = (id: number, index: number): Value => {
      work.arrayAccesses++;
      const items = itemsOf(id, type);
      const item = within(items, index) ? items[index] : ZERO[type];
      if (item === undefined) machine.trap(`element ${index} was added by resizing and never set`);
      return item ?? ZERO[type];
    };
    const set = (id: number, index: number, value: Value): boolean => {
      work.arrayAccesses++;
      const items = itemsOf(id, type);
      if (!within(items, index)) return false;
      items[index] = value;
      return true;
    };
    const resize = (id: number, size: number): boolean => {
      reserve(size);
      itemsOf(id, type).length = size;
      return true;
    };
    return {
      [`xsArrayCreate${suffix}`]: command('int', ['int', type, 'string'], create, [ZERO[type], '']),
      [`xsArrayGet${suffix}`]: query(type, ['int', 'int'], get),
      [`xsArraySet${suffix}`]: command('bool', ['int', 'int', type], set),
      [`xsArrayResize${suffix}`]: command('bool', ['int', 'int'], resize),
    };
  };

  return Object.assign(
    { xsArrayGetSize: query('int', ['int'], (id) => itemsOf(id).length) },
    ...VALUE_TYPES.map(family),
  );
}
