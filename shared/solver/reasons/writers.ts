import type { Address, Kind } from '../../format/kinds.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { ownerOf } from '../../playtest/recording/value-words.ts';
import { ALWAYS } from '../../program/build.ts';
import { bodiesOf, forEachStatement } from '../../program/footprint.ts';
import type { Layout } from '../../program/layout.ts';
import type { Case, Statement } from '../../program/nodes.ts';
import type { Operator, Program } from '../../program/program.ts';
import { commandsBetween, commandsIn, commandsOn } from '../../rules/commands.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { Lowering } from '../../rules/lowering/lowering.ts';
import { operatorOf } from '../../rules/operators.ts';
import { bringsAbout, type Fact } from './facts.ts';

function entryOf(fact: Fact, { things, rooms, quests, layout }: Program): [Kind, string] | undefined {
  if ('thing' in fact) return [things[fact.thing]!.kind, things[fact.thing]!.id];
  if ('room' in fact) return ['room', rooms[fact.room]!.id];
  if ('quest' in fact) return ['quest', quests[fact.quest]!.id];
  if (fact.is === 'light') return undefined;
  const scene = fact.is === 'value' && fact.variable === layout.scenes?.pending && sceneNumbered(layout, fact.value);
  if (scene) return ['scene', scene];
  const owner = ownerOf(fact.variable);
  return owner ? [owner.slice(0, owner.indexOf(':')) as Kind, owner.slice(owner.indexOf(':') + 1)] : undefined;
}

export function sceneNumbered({ world, scenes }: Layout, number: number): string | undefined {
  return world.scenes.find(({ id }) => scenes!.numberOf(id) === number)?.id;
}

/** Where the author has written what may make a fact true. The relaxed world can't say, since it leaves out rules that never get a turn. */
export function writersOf(playable: PlayableWorld, program: Program, fact: Fact): Address[] {
  const entry = entryOf(fact, program);
  const lowering = new Lowering(ruleKinds, program.layout);
  return (entry ? playable.mentionsOf(...entry) : []).flatMap(({ entry: { kind, id }, ref }) => {
    if (ref.use !== 'writes' && ref.use !== 'leads') return [];
    const isEffect = ruleKinds.effect.of(ref.owner)?.key === ref.via;
    // What goes by the line's nouns can't be lowered without them.
    let isWriter = !isEffect || JSON.stringify(ref.owner).includes('$');
    forEachStatement(isWriter ? [] : [lowering.effect(ref.owner)], (statement) => {
      isWriter ||= statement.op === 'native' || bringsAbout(statement, fact, program);
    });
    return isWriter ? { kind, id, path: isEffect ? ref.path.slice(0, -1) : ref.path } : [];
  });
}

/** The commands that may run what is written at an address. */
export function operatorsFor(program: Program, { kind, id, path: [key, position] }: Address): Operator[] {
  const { layout, things } = program;
  if (kind === 'room' && key === 'exits') {
    const room = layout.indexOf(kind, id);
    return commandsIn(program, room).map((each) => operatorOf(program, each, room));
  }
  if (kind !== 'item' && kind !== 'npc') return [];
  const subject = layout.thing(id, kind);
  const thing = things[subject]!;
  const other =
    key === 'on'
      ? thing.on[Number(position)]?.other
      : key === 'accepts' && thing.kind === 'npc' && thing.accepts[Number(position)]?.item;
  const pairs =
    typeof other === 'number'
      ? [...commandsBetween(program, other, subject), ...commandsBetween(program, subject, other)]
      : [];
  return [...pairs, ...commandsOn(program, subject)].map((each) => operatorOf(program, each, -1));
}

/**
 * Whether some statements have one that is wanted. If every such comes after a case that always holds, and so never runs, gives that case.
 */
export function standingOf(
  statements: readonly Statement[],
  isWanted: (statement: Statement) => boolean,
): boolean | Case {
  let found: boolean | Case = false;
  const visit = (list: readonly Statement[], before: Case | undefined): void => {
    for (const statement of list) {
      if (isWanted(statement)) found = before ? found || before : true;
      const cases = statement.op === 'first' ? statement.cases : [];
      const sure = cases.findIndex(({ when }) => when === ALWAYS);
      for (const [i, body] of bodiesOf(statement).entries())
        visit(body, before ?? (sure >= 0 && i > sure ? cases[sure] : undefined));
    }
  };
  visit(statements, undefined);
  return found;
}

/** The rule whose effect, among some statements, makes a fact true. */
export function ruleIn(statements: readonly Statement[], fact: Fact, program: Program): Address | undefined {
  let rule: Address | undefined;
  forEachStatement(statements, (block) => {
    const address = block.op === 'block' && block.framing.as === 'response' && block.framing.address;
    if (address && standingOf([block], (statement) => bringsAbout(statement, fact, program)) === true) rule ??= address;
  });
  return rule;
}
