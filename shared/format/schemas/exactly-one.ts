import type { Rule } from '../fields.ts';
import type { Complaint } from '../problems.ts';

/** A check that a rule of the kind `head` has one of two keys, and not both. */
export function exactlyOne(head: string, first: string, second: string): (rule: Rule) => Complaint[] {
  return (rule) => {
    if (rule[first] === undefined && rule[second] === undefined) {
      return [{ path: [head], code: 'missing-key', message: `"${head}" needs "${first}" or "${second}".` }];
    }
    if (rule[first] === undefined || rule[second] === undefined) return [];
    return [
      { path: [second], code: 'conflicting-keys', message: `"${head}" takes "${first}" or "${second}", not both.` },
    ];
  };
}
