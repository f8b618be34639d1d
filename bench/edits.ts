import { parse } from 'yaml';
import type { Edit } from '../shared/edits/edit.ts';
import { planEdits } from '../shared/edits/operations/plan.ts';
import { loadWorld } from '../shared/load/load-world.ts';
import { compare, figure, type Section } from './measure.ts';
import { gridWorld } from './worlds.ts';

const ROOMS = 5000;

export const edits: Section = {
  name: 'edits',
  run() {
    const texts = gridWorld(ROOMS);
    const loaded = loadWorld(Object.entries(texts).map(([path, text]) => ({ path, text, encoding: 'utf-8' })));
    const { id, key } = loaded.index.ofKind('room')[ROOMS / 2]!;
    const cases: [string, Edit][] = [
      ['a keystroke in a form', { do: 'set', at: { kind: 'room', id, path: ['name'] }, value: 'Renamed' }],
      ['a rename', { do: 'rename', kind: 'room', id, to: 'renamed' }],
      ['a delete', { do: 'delete', keys: [key] }],
    ];
    const planning = (edit: Edit) => (): void => {
      const plan = planEdits(loaded, [edit]);
      if ('refusal' in plan) throw new Error(plan.refusal);
    };
    const [parsing, ...times] = compare(
      3,
      () => parse(texts['rooms.yaml']!),
      ...cases.map(([, edit]) => planning(edit)),
    );
    return cases.map(([name], i) => ({
      name: `planning ${name} among ${figure(ROOMS)} rooms, against a plain parse`,
      detail: `${figure(times[i]!)} ms against ${figure(parsing)} ms`,
      value: times[i]! / parsing,
      unit: '×',
      target: { atMost: 0.1 },
    }));
  },
};
