import type { Type, Value, ValueType } from './values';

export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type Ordering = '<' | '<=' | '>' | '>=';
export type Comparison = Ordering | '==' | '!=';
export type Operator = Arithmetic | Comparison | '&&' | '||';

interface Placed {
  place: string;
}

export type Expression = Placed &
  (
    | { kind: 'literal'; type: ValueType; value: Value }
    | { kind: 'name'; name: string }
    | { kind: 'brackets'; inner: Expression }
    | { kind: 'binary'; operator: Operator; left: Expression; right: Expression }
    | { kind: 'call'; name: string; args: Expression[] }
  );

export type ExpressionOf<Kind> = Extract<Expression, { kind: Kind }>;

export interface Declaration extends Placed {
  kind: 'declare';
  modifiers: string[];
  type: ValueType;
  name: string;
  value: Expression;
}

export type Statement =
  | Declaration
  | ExpressionOf<'call'>
  | (Placed &
      (
        | { kind: 'assign'; name: string; value: Expression }
        | { kind: 'if'; condition: Expression; body: Statement[]; otherwise: Statement[] }
        | { kind: 'while'; condition: Expression; body: Statement[] }
        | { kind: 'for'; name: string; start: Expression; operator: Ordering; bound: Expression; body: Statement[] }
        | { kind: 'switch'; subject: Expression; cases: Case[]; otherwise: Statement[] }
        | { kind: 'return'; value: Expression | undefined }
        | { kind: 'break' | 'continue' }
      ));

export type StatementOf<Kind> = Extract<Statement, { kind: Kind }>;

export interface Case {
  label: Expression;
  body: Statement[];
}

export interface FunctionDefinition extends Placed {
  kind: 'function';
  mutable: boolean;
  returns: Type;
  name: string;
  parameters: Declaration[];
  body: Statement[];
}

export type Definition = Declaration | FunctionDefinition;

export function isArithmetic(operator: Operator): operator is Arithmetic {
  return ['+', '-', '*', '/', '%'].includes(operator);
}
