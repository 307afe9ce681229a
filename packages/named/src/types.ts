import type { Constraint, Key } from "@puzzle-kit/core";

declare const brand: unique symbol;

/** A variable with one of its values, as {@link Variable.is} gives it. */
export type NamedChoice<V extends Key = Key> = readonly [variable: Variable<V>, value: V] & {
  readonly [brand]: "choice";
};

/** Something that is true or false of a solution: a choice, or a rule. */
export type NamedCondition = NamedChoice | Constraint;

/** One variable of one model, whose values are `V`. */
export interface Variable<V extends Key = Key> {
  /** How hints and messages refer to it. */
  readonly name: string;
  /** The values that it may take. */
  readonly values: readonly V[];
  /** The condition that it takes this value. A value that only others in its list or grid have is false. */
  is(value: V): NamedChoice<V>;
  /** The condition that it takes any other value. */
  isNot(value: V): Constraint;
}

/** A variable of a list, which knows its place. */
export interface ListItem<K extends Key, V extends Key> extends Variable<V> {
  /** Its name in the list, or its position from 0. */
  readonly key: K;
}

/** A variable of a grid, which knows its place. */
export interface GridItem<R extends Key, C extends Key, V extends Key> extends Variable<V> {
  /** Its row's name, or its position from 0. */
  readonly row: R;
  /** Its column's name, or its position from 0. */
  readonly column: C;
}

/** The variables that {@link list} declares. Any builder takes it whole. */
export interface List<K extends Key, V extends Key> extends Iterable<ListItem<K, V>> {
  /** Every variable, in order. */
  readonly all: readonly ListItem<K, V>[];
  /** One variable. */
  at(key: K): ListItem<K, V>;
}

/** The variables that {@link grid} declares. Any builder takes it whole. */
export interface Grid<R extends Key, C extends Key, V extends Key> extends Iterable<GridItem<R, C, V>> {
  /** Every variable, row by row. */
  readonly all: readonly GridItem<R, C, V>[];
  /** Each row's variables. */
  readonly rows: readonly (readonly GridItem<R, C, V>[])[];
  /** Each column's variables. */
  readonly columns: readonly (readonly GridItem<R, C, V>[])[];
  /** Each variable paired with the one to its right, and with the one below. */
  readonly neighbours: readonly (readonly [GridItem<R, C, V>, GridItem<R, C, V>])[];
  /** One variable. */
  at(row: R, column: C): GridItem<R, C, V>;
  /** One row's variables. */
  row(row: R): readonly GridItem<R, C, V>[];
  /** One column's variables. */
  column(column: C): readonly GridItem<R, C, V>[];
}

/** A list or a grid that is not yet part of a model. Any number of models may use it. */
export interface Declared<Group> {
  /** @hidden */
  readonly [brand]: Group;
}

export type Declarations = Readonly<Record<string, readonly Key[] | Declared<unknown>>>;

/** Numbers are computed with, so only strings keep their literal types. */
export type Wide<V> = V extends number ? number : V extends string ? V : never;

export type Groups<D> = {
  readonly [N in keyof D]: D[N] extends Declared<infer Group>
    ? Group
    : D[N] extends readonly (infer V)[]
      ? Variable<Wide<V>>
      : never;
};

/** The variables of a group, and the values of a variable. */
export type ItemOf<Group> = Group extends Iterable<infer Item> ? Item : Group;
export type ValueOf<Item> = Item extends { readonly values: readonly (infer V)[] } ? V : never;
export type ValueIn<Group> = ValueOf<ItemOf<Group>>;

export type ChoiceIn<G> = {
  [N in keyof G]: readonly [variable: ItemOf<G[N]>, value: ValueIn<G[N]>] & NamedChoice;
}[keyof G];

/** A function of any choice, or one for each group of variables that it concerns. */
export type ByChoice<G, Result> =
  | ((variable: ItemOf<G[keyof G]>, value: ValueIn<G[keyof G]>) => Result)
  | { readonly [N in keyof G]?: (variable: ItemOf<G[N]>, value: ValueIn<G[N]>) => Result };

type Whole<K extends Key, T> = [K] extends [number] ? T[] : Record<K, T>;
type Part<K extends Key, T> = [K] extends [number]
  ? { readonly [index: number]: T | null | undefined }
  : { readonly [Each in K]?: T | null | undefined };

/** A value for each variable of the groups, or else `Open`. */
export type Values<G, Open = never> = {
  -readonly [N in keyof G]: G[N] extends Grid<infer R, infer C, infer V>
    ? Whole<R, Whole<C, V | Open>>
    : G[N] extends List<infer K, infer V>
      ? Whole<K, V | Open>
      : ValueOf<G[N]> | Open;
};

type Leaf<V, Several> = Several extends true ? V | readonly V[] : V;

/** A value for some of the variables, or where `Several` says so, a list of values. */
export type SomeValues<G, Several = false> = {
  readonly [N in keyof G]?:
    | (G[N] extends Grid<infer R, infer C, infer V>
        ? Part<R, Part<C, Leaf<V, Several>>>
        : G[N] extends List<infer K, infer V>
          ? Part<K, Leaf<V, Several>>
          : Leaf<ValueOf<G[N]>, Several>)
    | null
    | undefined;
};

/** Givens or marks for a model's `variables`, `G`. Each part is shaped like a solution with gaps, or lists choices. */
export interface NamedGivens<G> {
  /** Values that every solution has. */
  readonly required?: SomeValues<G> | readonly NamedChoice[] | undefined;
  /** Values that no solution has: one for a variable, or an array of them. */
  readonly forbidden?: SomeValues<G, true> | readonly NamedChoice[] | undefined;
}
