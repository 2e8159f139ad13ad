export const VALUE_TYPES = ['int', 'float', 'bool', 'string', 'vector'] as const;
export type ValueType = (typeof VALUE_TYPES)[number];
export type Type = ValueType | 'void';

export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface ValueOf {
  int: number;
  float: number;
  bool: boolean;
  string: string;
  vector: Vector;
  void: unknown;
}

export type Value = ValueOf[ValueType];

export const ZERO: { [T in ValueType]: ValueOf[T] } = {
  int: 0,
  float: 0,
  bool: false,
  string: '',
  vector: { x: 0, y: 0, z: 0 },
};

export const LARGEST_LITERAL = 999_999_999;

export function isNumeric(type: Type): type is 'int' | 'float' {
  return type === 'int' || type === 'float';
}
