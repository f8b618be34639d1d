import type { Fault } from '../../format/problems.ts';
import { quoted, withSuggestion } from '../../format/problems.ts';
import type { EntryIndex } from '../entries/entry-index.ts';
import type { ProblemList } from '../entries/problem-list.ts';
import { type Declarations, twoMeanings } from '../read/check-expression.ts';

const MOST_SUGGESTIONS = 100;

/** A flag needs no declaration, so only the whole world tells whether a name in an expression is one. */
export function checkExpressionNames(index: EntryIndex, problems: ProblemList, declared: Declarations): void {
  const flags = new Set(declared.flags);
  for (const { refs } of index.entries)
    for (const { kind, use, id } of refs) if (kind === 'flag' && use === 'writes') flags.add(id);
  let suggestions = 0;
  for (const entry of index.entries) {
    for (const { kind, id, inner, form, span } of entry.refs) {
      if (!inner || form === 'slot') continue;
      if (kind === 'counter' && flags.has(id) && !declared.flags.has(id) && form === 'expression')
        problems.addIn(entry, entry.rangeOf(span), twoMeanings(id, 'a counter', 'a flag'));
      if (kind !== 'flag' || flags.has(id)) continue;
      const fault: Fault = {
        code: 'unknown-name',
        message: `${quoted(id)} is no counter, and no flag that is declared or set anywhere.`,
        missing: { kind, id },
      };
      const known = suggestions++ < MOST_SUGGESTIONS ? [...flags, ...declared.counters.keys(), 'true', 'false'] : [];
      problems.addIn(entry, entry.rangeOf(span), withSuggestion(fault, id, known));
    }
    for (const { name, span } of entry.findings?.valueUses ?? [])
      if (flags.has(name)) problems.addIn(entry, entry.rangeOf(span), twoMeanings(name, 'a flag', "a counter's value"));
  }
}
