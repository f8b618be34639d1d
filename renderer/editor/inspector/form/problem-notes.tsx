import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { newEntryData } from '../../../../shared/edits/new-entry.ts';
import { turnOn } from '../../../../shared/edits/operations/turn-on-parts.ts';
import type { FieldProblem } from '../../../../shared/edits/problem-paths.ts';
import { WORLD_FORMAT } from '../../../../shared/format/formats.ts';
import { ID_PATTERN, kindWord, type Path } from '../../../../shared/format/kinds.ts';
import { Button } from '../../../ui/button.tsx';
import { turnOnPart } from '../../entries/turn-on-part.ts';
import { upgradeWorld } from '../../entries/upgrade-world.tsx';
import { session } from '../../session/session.ts';
import { showPane } from '../../window/panes.ts';
import { type Form, isWithin, useForm } from './form.ts';
import styles from './notes.module.css';

interface Remedy {
  label: string;
  run(): void;
}

function remediesFor(form: Form, { severity, missing, part, upgrade, typo, file, start, end }: FieldProblem): Remedy[] {
  const remedies: Remedy[] = [];
  if (typo) {
    const run = (): void => {
      // The text may have moved on since the problem was found.
      if (session.document.state.files.get(file)?.text.slice(start, end) !== typo.written) return;
      session.document.changeFiles([{ path: file, splices: [{ start, end, text: typo.meant }] }], {
        label: 'Mend typo',
        origin: 'inspector',
      });
    };
    remedies.push({ label: `Use ${typo.meant}`, run });
  }
  if (missing && ID_PATTERN.test(missing.id)) {
    const { kind, id } = missing;
    const run = (): void =>
      void form.change(`Add ${kindWord(kind)}`, [{ do: 'add', kind, data: newEntryData(kind, id) }]);
    remedies.push({ label: 'Create it', run });
  }
  if (part) remedies.push({ label: turnOn(part).title, run: () => void turnOnPart(part) });
  if (upgrade) remedies.push({ label: `Upgrade to format ${WORLD_FORMAT}…`, run: upgradeWorld });
  if (remedies.length > 0 || severity !== 'error') return remedies;
  const run = (): void => {
    showPane('source');
    void session.selection.revealPlace({ file, start, end }, 'inspector');
  };
  return [{ label: 'Show YAML', run }];
}

function ProblemNote({ problem }: { problem: FieldProblem }): ReactElement {
  const isError = problem.severity === 'error';
  const Icon = isError ? CircleAlert : TriangleAlert;
  return (
    <div className={styles.problem} data-severity={problem.severity}>
      <Icon size={13} aria-label={isError ? 'Error' : 'Warning'} />
      <span>
        {problem.message}{' '}
        {remediesFor(useForm(), problem).map(({ label, run }) => (
          <Button key={label} size="small" className={styles.remedy} onClick={run}>
            {label}
          </Button>
        ))}
      </span>
    </div>
  );
}

interface Props {
  path: Path;
  /** Whether a problem further in is shown here, by the steps that lead to it. By default none is. */
  takes?(steps: Path): boolean;
}

export function ProblemNotes({ path, takes }: Props): ReactNode {
  const isHere = ({ path: own }: FieldProblem): boolean =>
    isWithin(own, path) && (own.length === path.length || !!takes?.(own.slice(path.length)));
  return useForm()
    .problems.filter(isHere)
    .map((problem, i) => <ProblemNote key={String(i)} problem={problem} />);
}
