// What may come next in an expression, or in a text's mark.

import type { Kind } from '../../../../shared/format/kinds.ts';
import { builtInIds } from '../../../../shared/format/kinds.ts';
import type { Rotation } from '../../../../shared/format/marks.ts';
import { ROTATIONS } from '../../../../shared/format/marks.ts';
import { BRANCH_MARKS, callsFor, wantedAt } from '../../../../shared/language/in-expression.ts';
import type { EntryView } from '../../document/reader/entry-views.ts';
import { session } from '../../session/session.ts';

const MOST_SUGGESTIONS = 30;

/** The names that the end of an expression may be the beginning of, and where that name starts. */
export function namesAfter(typed: string, counter?: unknown): { start: number; names: string[] } {
  const { entries, features } = session.world.state;
  const ofKind = (kind: Kind): EntryView[] => [...entries.values()].filter((entry) => entry.kind === kind);
  const idsOf = (kind: Kind): string[] => [...ofKind(kind).map(({ id }) => id), ...builtInIds(kind)];
  const counters = new Map(ofKind('counter').map(({ id, data }) => [id, data.values as string[] | undefined]));
  const { start, wants } = wantedAt(typed, counters, counter);
  const names = Array.isArray(wants)
    ? wants
    : wants
      ? [...idsOf(wants.kind), ...(wants.orScene ? idsOf('scene') : [])].map((id) => `${id})`)
      : [...idsOf('counter'), ...idsOf('flag'), ...callsFor(features).map((name) => `${name}(`)];
  const begun = typed.slice(start).toLowerCase();
  return { start, names: names.filter((name) => name.toLowerCase().startsWith(begun)).slice(0, MOST_SUGGESTIONS) };
}

/** It replaces the text from `start` to the caret. The caret then stands between `before` and `after`. */
export interface MarkCompletion {
  label: string;
  detail?: string;
  start: number;
  before: string;
  after: string;
}

const VALUE_MARKS = [
  { label: 'counter:', detail: "a counter's value", leadsOn: true },
  { label: 'player', detail: "the player's name" },
];

export function markCompletions(text: string, caret: number): MarkCompletion[] {
  const [, inside] = /\{([^{}]*)$/.exec(text.slice(0, caret).replaceAll('{{', '  ')) ?? [];
  if (inside === undefined) return [];
  const [, head, expression] = /^(counter:|(?:else )?if )(.*)$/s.exec(inside) ?? [];
  if (head) {
    const { start, names } = namesAfter(expression!);
    const begun = expression!.slice(start);
    // Once a name is whole, Enter and Tab are the writer's again.
    if (names.includes(begun) || /[\w)] ?$/.test(expression!.slice(0, start).replace(/\b(?:and|or|not) $/, '')))
      return [];
    return names.map((name) => ({ label: name, start: caret - begun.length, before: name, after: '' }));
  }
  if (/^[^{]*\}/.test(text.slice(caret))) return [];
  return [...BRANCH_MARKS, ...VALUE_MARKS]
    .filter(({ label }) => label.startsWith(inside))
    .map(({ label, detail, ...mark }) => {
      const closing = label === 'if ' ? '{end}' : ROTATIONS.includes(label as Rotation) ? '{or}{end}' : '';
      const leadsOn = 'leadsOn' in mark;
      return {
        label: label.trim(),
        detail,
        start: caret - inside.length,
        before: leadsOn ? label : `${label}}`,
        after: (leadsOn ? '}' : '') + closing,
      };
    });
}
