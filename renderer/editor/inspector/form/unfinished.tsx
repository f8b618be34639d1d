import { type ReactElement, type ReactNode, useState } from 'react';
import type { Edit } from '../../../../shared/edits/edit.ts';
import { afterStep } from '../../../../shared/edits/revising/data-diff.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import { entryKey, type Path } from '../../../../shared/format/kinds.ts';
import { type MappingShape, valueAt } from '../../../../shared/shapes/shape.ts';
import { dataAfter, isEditOf } from '../../session/outbox.ts';
import { type Form, FormContext, useForm } from './form.ts';
import { isComplete } from './rule-making.ts';

interface Props {
  /** Where it will stand. */
  path: Path;
  shape: MappingShape;
  start: Rule;
  /** `also` holds the edits that go with it, such as adding the room that it names. */
  onComplete(value: Rule, also: Edit[]): void;
  children: ReactNode;
}

/** A rule that still lacks something. It lives only in the form, and is written once it is whole. */
export function Unfinished({ path, shape, start, onComplete, children }: Props): ReactElement {
  const outer = useForm();
  const [value, setValue] = useState(start);
  const data = afterStep(outer.data, { do: 'put', path, value });
  const form: Form = {
    ...outer,
    data,
    problems: [],
    change(label, edits) {
      const after = dataAfter(outer.kind, outer.id, data, edits);
      if (!after) return false;
      const next = (valueAt(after, path) ?? start) as Rule;
      const also = edits.filter((edit) => !isEditOf(entryKey(outer.kind, outer.id), edit));
      if (isComplete(shape, next)) onComplete(next, also);
      else {
        setValue(next);
        if (also.length) outer.change(label, also);
      }
      return true;
    },
  };
  return <FormContext value={form}>{children}</FormContext>;
}
