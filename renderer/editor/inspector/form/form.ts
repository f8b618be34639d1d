import { type ComponentType, createContext, useContext } from 'react';
import type { Edit } from '../../../../shared/edits/edit.ts';
import type { FieldProblem } from '../../../../shared/edits/problem-paths.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import type { Address, EntryKind, Path } from '../../../../shared/format/kinds.ts';
import type { PartName } from '../../../../shared/format/parts.ts';
import type { Field, Shape } from '../../../../shared/shapes/shape.ts';

/** The words in use elsewhere, for a text that is free but mostly one of them. */
export type Suggester = (entries: Rule[]) => string[];

/** What an optional part adds to the forms. */
export interface InspectorSlots {
  name: PartName;
  /** For a shape that only it knows how to show. */
  controlFor?(shape: Shape): ComponentType<ControlProps> | undefined;
  /** By key. */
  suggesters?: Record<string, Suggester>;
  /** Buttons in the head of an entry's form. */
  EntryTools?: ComponentType<{ kind: EntryKind; id: string }>;
}

/** The entry that a form shows, and the way to change it. A rule that is still being made is a form of its own. */
export interface Form {
  kind: EntryKind;
  id: string;
  data: Rule;
  problems: readonly FieldProblem[];
  parts: readonly InspectorSlots[];
  /** False when it is refused. */
  change(label: string, edits: Edit[], merge?: string): boolean;
}

export const FormContext = createContext<Form | null>(null);

export function useForm(): Form {
  return useContext(FormContext)!;
}

export function addressIn({ kind, id }: Form, path: Path): Address {
  return { kind, id, path };
}

/** Undefined removes the value. */
export function setting(form: Form, path: Path, value: unknown): Edit {
  const at = addressIn(form, path);
  return value === undefined ? { do: 'remove', at } : { do: 'set', at, value };
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.length <= path.length && outer.every((step, i) => step === path[i]);
}

export interface ControlProps<S extends Shape = Shape> {
  path: Path;
  shape: S;
  /** Its name for screen readers, and in the name of the undo step. */
  label: string;
  field?: Field;
  /** It was just asked for, so it takes the focus. */
  fresh?: boolean;
  /** In a sentence, not on a line of its own. */
  inline?: boolean;
  /** The edits that give it a value, where that takes more than setting it. */
  editsFor?(value: unknown): Edit[];
}

/** Writes a control's value. `also` is made in the same undo step. */
export function write(form: Form, props: ControlProps, value: unknown, also: Edit[] = [], merge?: string): void {
  const edits = props.editsFor?.(value) ?? [setting(form, props.path, value)];
  if (edits.length) form.change(`Change ${props.label.toLowerCase()}`, [...also, ...edits], merge);
}

/** Moves the focus into a part of the form, once that is drawn. */
export function focusSoon(within: Element | null | undefined, selector: string): void {
  requestAnimationFrame(() => within?.querySelector<HTMLElement>(selector)?.focus());
}

export function pathMark(path: Path): { 'data-path': string } {
  return { 'data-path': JSON.stringify(path) };
}

export function pathSelector(path: Path): string {
  return `[data-path="${CSS.escape(JSON.stringify(path))}"]`;
}
