// What the story formats' functions, properties and methods mean. Each gives undefined for one that is beyond us.
import { type Code, call, isCall, junction, literal, type Operation, stringOf, variable } from './code.ts';

const [ZERO, ONE] = [literal(0), literal(1)];
const THIS_PASSAGE = call('passage');

const ALIKE = new Map<string, Operation>([
  ...(['min', 'max', 'abs', 'round', 'floor', 'ceil', 'either', 'turns', 'previous', 'history', 'tags'] as const).map(
    (name) => [name, name] as const,
  ),
  ['a', 'list'],
  ['array', 'list'],
  ['dm', 'record'],
  ['datamap', 'record'],
  ['lastPassage', 'previous'],
]);

function clamped(value: Code, least: Code, most: Code): Code {
  return call('min', call('max', value, least), most);
}

function timesIn(whole: Code, part: Code): Code | undefined {
  return isCall(whole, 'history') ? call('earlierVisits', part) : undefined;
}

export function contains(whole: Code, part: Code): Code | undefined {
  if (isCall(whole, 'tags')) return call('hasTag', part);
  if (isCall(whole, 'list'))
    return junction(
      'or',
      whole.of.map((each) => call('=', part, each)),
    );
  if (whole.is === 'variable' && whole.name === 'trail') return call('>', call('visits', part), ZERO);
  const times = timesIn(whole, part);
  return times && call('>', times, ZERO);
}

/** A macro of Harlowe's that gives a value, or a function of SugarCube's or JavaScript's. */
export function functionCall(name: string, of: Code[], isHarlowe: boolean): Code | undefined {
  const [first, second, third] = of;
  const visits = (): Code[] => (of.length ? of : [THIS_PASSAGE]).map((passage) => call('visits', passage));
  if (name === 'hasVisited' || (name === 'visited' && isHarlowe))
    return junction(
      'and',
      visits().map((times) => call('>', times, ZERO)),
    );
  if (name === 'visited') return of.length > 1 ? call('min', ...visits()) : visits()[0];
  if (name === 'passage' && !first) return isHarlowe ? call('aboutPassage') : THIS_PASSAGE;
  if (name === 'random' && first && !third) return second ? call('random', first, second) : call('random', ZERO, first);
  if (name === 'clamp' && third) return clamped(first!, second!, third);
  if (name === 'count' && second && !third) return timesIn(first!, second);
  if (name === 'cond' && of.length % 2)
    return second ? call('if', first!, second, functionCall(name, of.slice(2), true)!) : first;
  if (/^(str|string|text|String)$/.test(name)) return of.reduce((sum, part) => call('+', sum, part), literal(''));
  const alike = ALIKE.get(name);
  if (alike === 'either')
    return first && call('either', ...of.flatMap((each) => (isCall(each, 'list') ? each.of : each)));
  if (!alike || (first && /^(turns|previous|history|tags)$/.test(alike))) return undefined;
  return first || !/^(min|max|abs|round|floor|ceil)$/.test(alike) ? call(alike, ...of) : undefined;
}

/** Chapbook's lookups, and SugarCube's `State`. */
const LOOKUPS = new Map<string, Code>([
  ['passage.visits', call('visits', THIS_PASSAGE)],
  ['passage.name', THIS_PASSAGE],
  ['passage.from', call('previous')],
  ['trail.length', call('turns')],
  ['random.coinFlip', call('=', call('random', ZERO, ONE), ONE)],
  ['State.passage', THIS_PASSAGE],
  ['State.turns', call('turns')],
]);

/** A variable's property is a variable of its own. */
export function property(owner: Code, key: string): Code | undefined {
  if (isCall(owner, 'history'))
    return key === 'last' ? call('previous') : key === 'length' ? call('-', call('turns'), ONE) : undefined;
  if (isCall(owner, 'aboutPassage')) return key === 'name' ? THIS_PASSAGE : key === 'tags' ? call('tags') : undefined;
  if (isCall(owner, 'list')) return key === 'random' && owner.of[0] ? call('either', ...owner.of) : undefined;
  if (owner.is !== 'variable') return undefined;
  const name = `${owner.name}.${key}`;
  const sides = /^random\.d(\d+)$/.exec(name)?.[1];
  return sides ? call('random', ONE, literal(Number(sides))) : (LOOKUPS.get(name) ?? variable(name));
}

export function methodCall(owner: Code, name: string, of: Code[]): Code | undefined {
  if (owner.is === 'variable' && owner.name === 'Math') return functionCall(name, of, false);
  if ((name === 'includes' || name === 'contains') && of.length === 1) return contains(owner, of[0]!);
  if (name === 'clamp' && of.length === 2) return clamped(owner, of[0]!, of[1]!);
  return name === 'random' && of.length === 0 && owner.is === 'call' ? property(owner, name) : undefined;
}

/** What setting a variable comes to: a record sets one variable for each of its keys. */
export function assignments(name: string, value: Code | undefined): { name: string; value: Code | undefined }[] {
  const keys = isCall(value, 'record') ? value.of.filter((_, i) => i % 2 === 0).map(stringOf) : [undefined];
  if (!isCall(value, 'record') || keys.includes(undefined)) return [{ name, value }];
  return keys.flatMap((key, i) => assignments(`${name}.${key}`, value.of[2 * i + 1]));
}
