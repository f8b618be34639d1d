import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { newEntryData } from '../../../shared/edits/new-entry.ts';
import type { FieldProblem } from '../../../shared/edits/problem-paths.ts';
import { ID_PATTERN, kindWord, type Path } from '../../../shared/format/kinds.ts';
import { Button } from '../../ui/button.tsx';
import { showPane } from '../app/panes.ts';
import { revealPlace } from '../document/selection.ts';
import { isWithin, useForm } from './form.ts';
import styles from './inspector.module.css';

interface Props {
  path: Path;
  /** Whether a problem further in is shown here, by the steps that lead to it. By default none is. */
  takes?(steps: Path): boolean;
}

export function ProblemNotes({ path, takes }: Props): ReactNode {
  const form = useForm();
  const isHere = ({ path: own }: FieldProblem): boolean =>
    isWithin(own, path) && (own.length === path.length || !!takes?.(own.slice(path.length)));
  return form.problems.filter(isHere).map(({ severity, message, missing, file, start, end }, i) => (
    <div key={String(i)} className={styles.problem} data-severity={severity}>
      {severity === 'error' ? (
        <CircleAlert size={13} aria-label="Error" />
      ) : (
        <TriangleAlert size={13} aria-label="Warning" />
      )}
      <span>{message}</span>
      {missing && ID_PATTERN.test(missing.id) ? (
        <Button
          size="small"
          onClick={() =>
            form.change(`Add ${kindWord(missing.kind)}`, [
              { do: 'add', kind: missing.kind, data: newEntryData(missing.kind, missing.id) },
            ])
          }
        >
          Create it
        </Button>
      ) : (
        severity === 'error' && (
          <Button
            size="small"
            onClick={() => {
              showPane('source');
              void revealPlace({ file, start, end }, 'inspector');
            }}
          >
            Show YAML
          </Button>
        )
      )}
    </div>
  ));
}
