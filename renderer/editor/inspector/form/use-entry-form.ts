import { useEffect, useState } from 'react';
import type { FieldProblem } from '../../../../shared/edits/problem-paths.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { splitKey } from '../../../../shared/format/kinds.ts';
import { session } from '../../session/session.ts';
import type { Form, InspectorSlots } from './form.ts';

const NONE: never[] = [];

function useFieldProblems(key: EntryKey): readonly FieldProblem[] {
  const problems = session.world.use((world) => world.problems);
  const [found, setFound] = useState<readonly FieldProblem[]>(NONE);
  useEffect(() => {
    let isCurrent = true;
    const mayHave = problems.some(({ entry }) => entry === key || entry === 'game:game');
    if (!mayHave) setFound(NONE);
    else
      session.world.ask('problemPaths', key).then(
        (answer) => isCurrent && setFound(answer),
        () => isCurrent && setFound(NONE),
      );
    return () => {
      isCurrent = false;
    };
  }, [problems, key]);
  return found;
}

/** An entry's data as a form, whose changes go to the text. */
export function useEntryForm(entry: EntryKey, data: Rule, parts: readonly InspectorSlots[]): Form {
  const { kind, id } = splitKey(entry);
  const problems = useFieldProblems(entry);
  return {
    kind,
    id,
    data,
    problems,
    parts,
    change: (label, edits, merge) => session.outbox.send(kind, id, label, edits, merge),
  };
}
