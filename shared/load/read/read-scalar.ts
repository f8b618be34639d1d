import { isMap, isScalar, isSeq } from 'yaml';
import { ID_PATTERN } from '../../format/kinds.ts';
import { isNounWord } from '../../format/nouns.ts';
import { type Fault, quoted, withSuggestion } from '../../format/problems.ts';
import type { Shape } from '../../shapes/shape.ts';
import { COLON_IN_TEXT } from '../yaml/diagnose.ts';
import { scalarText, spanOf, type Written } from '../yaml/nodes.ts';
import { noteMarks, noteNumberExpression, noteSlots } from './inner-text.ts';
import { noteCutByHash } from './lost-text.ts';
import type { Holder, Reading } from './reading.ts';
import { needsFormat2 } from './reading.ts';

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export function whatIsWritten({ node }: Written): string {
  return isScalar(node) ? quoted(scalarText(node)) : isSeq(node) ? 'a list' : 'a mapping';
}

function expectation(shape: Shape): string {
  if (shape.type === 'boolean') return 'true or false';
  if (shape.type === 'choice') return `one of ${shape.options.join(', ')}`;
  if (shape.type === 'ref' || shape.type === 'id') return 'orText' in shape ? 'one id or name' : 'one id';
  if (shape.type === 'test') return 'an expression';
  if (shape.type !== 'number') return 'text';
  const number = shape.whole ? 'a whole number' : 'a number';
  if (shape.max < Number.MAX_SAFE_INTEGER) return `${number} from ${shape.min} to ${shape.max}`;
  return shape.min > Number.MIN_SAFE_INTEGER ? `${number} of ${shape.min} or more` : number;
}

/** For text that YAML took for a mapping or a list. */
export function unquotedFault(at: Written): Fault {
  const source = at.stretch.text.slice(at.node.range[0], at.node.range[1]);
  const message = /^[[{]/.test(source) ? `Text that starts with "${source[0]}" must be in quotes.` : COLON_IN_TEXT;
  return { code: 'unquoted-text', message, ...(!/[\r\n]/.test(source) && { replacement: JSON.stringify(source) }) };
}

function invalidId(typed: string): Fault {
  if (typed.startsWith('!'))
    return { code: 'invalid-id', message: `"!" does not mean "not" in ${quoted(typed)}. Use notFlag, or { not: … }.` };
  const rule = 'An id is made of letters, digits, "_", "-" and ".", with no spaces.';
  const joined = typed.trim().replace(/ +/g, '_');
  return {
    code: 'invalid-id',
    message: `${quoted(typed)} is not a valid id. ${rule}`,
    ...(ID_PATTERN.test(joined) && { replacement: joined }),
  };
}

/** Reads a value that is one word, number or text. Undefined when it is none, after noting why. */
export function readScalar(reading: Reading, at: Written, shape: Shape, holder: Holder): unknown {
  const { key: via, owner } = holder;
  const wrong = (code: Fault['code']): Fault => ({
    code,
    message: `"${via}" needs ${expectation(shape)}, but here is ${whatIsWritten(at)}.`,
  });
  if (!isScalar(at.node)) {
    const meantAsText = isMap(at.node) && (shape.type === 'text' || shape.type === 'phrase');
    return reading.fault(at, meantAsText ? unquotedFault(at) : wrong('wrong-type'));
  }
  const typed = scalarText(at.node);
  if (shape.type === 'text' || shape.type === 'phrase') noteCutByHash(reading, at);
  switch (shape.type) {
    case 'boolean':
      return (
        BOOLEANS.get(typed.trim().toLowerCase()) ??
        reading.fault(at, withSuggestion(wrong('wrong-type'), typed, ['true', 'false']))
      );
    case 'number': {
      const number = typed.trim() === '' ? Number.NaN : Number(typed) + 0;
      if (shape.orExpression && Number.isNaN(number) && typed.trim() !== '') {
        noteNumberExpression(reading, at, typed, holder, wrong('wrong-type'));
        return typed;
      }
      if (!Number.isFinite(number) || (shape.whole && !Number.isInteger(number)))
        return reading.fault(at, wrong('wrong-type'));
      return number < shape.min || number > shape.max ? reading.fault(at, wrong('invalid-value')) : number;
    }
    case 'choice':
      if (isNounWord(typed) && shape.options.includes(typed)) reading.usesNoun(typed, spanOf(at));
      return shape.options.includes(typed)
        ? typed
        : reading.fault(at, withSuggestion(wrong('invalid-value'), typed, shape.options));
    case 'id': {
      const id = typed.normalize('NFC');
      if (!ID_PATTERN.test(id)) reading.fault(at, invalidId(typed));
      // Kept even so: the entry then stays in view, and references to it raise no second error.
      if (id)
        reading.ids.push({ id, path: reading.path.slice(0, -1), span: spanOf(at), whole: spanOf(holder.ownerAt) });
      return id || undefined;
    }
    case 'ref': {
      const id = typed.normalize('NFC');
      const { kind, use, misfit, orNpc, orText } = shape;
      if (id === shape.orWord) return id;
      if (isNounWord(id) && (kind === 'item' || kind === 'npc') && reading.family) {
        reading.losses.push({ ...needsFormat2(`unknown-${kind}`, quoted(id)), span: spanOf(at) });
        reading.usesNoun(id, spanOf(at));
      } else if (kind === 'flag' && !ID_PATTERN.test(id)) reading.fault(at, invalidId(typed));
      else
        reading.refs.push({
          kind,
          use,
          misfit,
          orNpc,
          orText,
          id,
          via,
          owner,
          path: [...reading.path],
          span: spanOf(at),
        });
      return id;
    }
    case 'test':
      reading.usesExpression({
        typed,
        range: { start: 0, end: typed.length },
        isTest: true,
        via,
        owner,
        span: spanOf(at),
      });
      return typed;
    case 'command':
    case 'verb': {
      const id = typed.normalize('NFC');
      reading.refs.push({
        kind: 'action',
        use: 'names',
        form: shape.type,
        id,
        via,
        owner,
        path: [...reading.path],
        span: spanOf(at),
      });
      return id;
    }
    case 'phrase':
      if (typed.trim() === '')
        return reading.fault(at, { code: 'invalid-value', message: 'A phrase needs at least one word.' });
      noteSlots(reading, at, typed, holder);
      return typed;
    default:
      if (shape.type === 'text' && shape.namesChoice) return typed.normalize('NFC');
      if (shape.type === 'text' && shape.placeholders && typed.includes('{')) noteMarks(reading, at, typed, holder);
      return typed;
  }
}
