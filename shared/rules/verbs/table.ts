import type { Format } from '../../format/formats.ts';
import { wordsOf } from '../../format/words.ts';
import type { Command } from '../../program/command.ts';
import type { Program } from '../../program/program.ts';
import { remove, wear } from './clothes.ts';
import { back, go } from './going.ts';
import { drop, putFromReach, take } from './handling.ts';
import { idleVerbs } from './idle.ts';
import { close, lock, open, unlock } from './lids.ts';
import { examine, inventory, look, search, wait } from './looking.ts';
import { exitKey, FORMAT_1_VERBS, withMainVerb } from './main-verbs.ts';
import { ownVerb } from './own.ts';
import { ask, give, showTo, talk } from './people.ts';
import { read, turnOff, turnOn, useOn } from './using.ts';
import type { PartVerb, Verb } from './verb.ts';
import { ROLES, roleOf } from './verb.ts';

const ofParts = new Set<string>();

/** The verbs of one format, or of one world. */
export class VerbTable {
  /** In the order of `help`, which is also that in which the parser tries them. */
  readonly rows: Verb[] = [];
  private readonly byName = new Map<string | undefined, Verb>();
  private synonyms: Map<string, Verb> | undefined;

  constructor(
    private readonly format: Format,
    rows: readonly Verb[],
  ) {
    for (const row of rows) this.add(row);
  }

  add(row: Verb): void {
    if (this.byName.has(row.name)) return;
    this.rows.push(row);
    this.byName.set(row.name, row);
    this.synonyms = undefined;
  }

  get names(): string[] {
    return this.rows.map(({ name }) => name);
  }

  named(name: string | undefined): Verb | undefined {
    return this.byName.get(name);
  }

  /** The verb that an author means: by its name, or by the words that any of its lines begins with. */
  called(written: string): Verb | undefined {
    if (!this.synonyms) {
      this.synonyms = new Map(this.rows.map((row) => [row.name, row]));
      for (const row of this.rows)
        for (const line of row.grammar) {
          const leading = line.replace(/ ?[A-Z].*/, '').split(' ');
          const wordings = leading.reduce(
            (sofar, choices) => sofar.flatMap((start) => choices.split('|').map((word) => `${start} ${word}`.trim())),
            [''],
          );
          for (const wording of wordings) if (!this.synonyms.has(wording)) this.synonyms.set(wording, row);
        }
    }
    return this.synonyms.get(
      written
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, ' '),
    );
  }

  /** The built-in command that an entry of `only` or `except` names, if any: a verb, or `go` and an exit's key. */
  commandCalled(entry: string): string | undefined {
    const words = withMainVerb(wordsOf(entry));
    if (words.length > 1 && words[0] === go.name) return `go ${exitKey(words)}`;
    if (words.length === 1 && (this.byName.has(words[0]) || ofParts.has(words[0]!))) return words[0];
    return this.format > 1 ? this.called(entry)?.name : undefined;
  }
}

const BUILT_IN: Record<Format, VerbTable> = {
  1: new VerbTable(1, FORMAT_1_VERBS),
  2: new VerbTable(2, [
    go,
    back,
    look,
    examine,
    read,
    inventory,
    take,
    drop,
    putFromReach,
    useOn,
    open,
    close,
    lock,
    unlock,
    wear,
    remove,
    turnOn,
    turnOff,
    talk,
    ask,
    give,
    showTo,
    wait,
    search,
    ...idleVerbs,
  ]),
};

export function builtInVerbs(format: Format): VerbTable {
  return BUILT_IN[format];
}

/** Format 1 stays as it is, so a new verb of the core is format 2's. */
export function addVerbs(rows: readonly (Verb | PartVerb)[]): void {
  for (const row of rows) {
    if ('part' in row) ofParts.add(row.name);
    else BUILT_IN[2].add(row);
  }
}

/** Any verb may be done with something, in a world where an `on` asks for that. */
function withATool(verb: Verb): Verb {
  if (verb.second || !roleOf(verb)) return verb;
  const lines = verb.grammar.flatMap((line) =>
    line.includes('NOUN') && !line.includes('SOURCE') ? `${line} with|using SECOND` : [],
  );
  return {
    ...verb,
    grammar: [...verb.grammar, ...lines],
    second: { joiners: ['with'], is: ROLES.anything, optional: {} },
  };
}

// By the actions, which a program shares with its slices.
const ofWorlds = new WeakMap<Program['actions'], VerbTable>();

/** The world's own verbs, then those of its format. */
export function verbsOf(program: Program): VerbTable {
  const { actions, things, layout } = program;
  if (layout.format === 1) return BUILT_IN[1];
  let table = ofWorlds.get(actions);
  if (!table) {
    const paired = new Set(
      things.flatMap(({ on }) => on.flatMap(({ verbs, other }) => (other === undefined ? [] : verbs))),
    );
    const own = actions.flatMap((action, i) => (action.isOpen ? ownVerb(program, action, i) : []));
    table = new VerbTable(layout.format, [
      ...own,
      ...BUILT_IN[2].rows.map((row) => (paired.has(row.name) ? withATool(row) : row)),
    ]);
    ofWorlds.set(actions, table);
  }
  return table;
}

/** Undefined for an action's command, and for an optional part's. */
export function verbOf(program: Program, { verb }: Pick<Command, 'verb'>): Verb | undefined {
  return verbsOf(program).named(verb);
}
