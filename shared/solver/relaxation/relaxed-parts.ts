import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, addressUnder, LIST_KINDS, LIST_NAMES } from '../../format/kinds.ts';
import { PART_NAMES, type PartName, partOfKind } from '../../format/parts.ts';
import type { Native } from '../../program/nodes.ts';
import { pruned } from '../../program/prune.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { entryShape, mappingShapeOf, type Shape } from '../../shapes/shape.ts';
import { type PartRelaxation, partRelaxations } from './part-relaxation.ts';
import type { RelaxedGraph } from './relaxed-graph.ts';
import type { RelaxedRules } from './relaxed-rules.ts';

/**
 * The optional parts in a relaxed world. A part acts on the rest of the world only through the effects written in it, the entries
 * that it names and its `finishes`. So each of those may happen at any time, and each of its conditions may go either way.
 */
export class RelaxedParts {
  /** False where a part changes an entry in a way that has no node: then nothing is proved by what isn't reached. */
  isWhole = true;
  private readonly known = new Map<PartName, PartRelaxation>();

  constructor(
    private readonly graph: RelaxedGraph,
    private readonly rules: RelaxedRules,
    private readonly world: CompiledWorld,
  ) {}

  add(): void {
    const { graph, rules, world, known } = this;
    const { source } = world;
    for (const { name } of world.parts) known.set(name, partRelaxations.byPart[name](graph, rules, world));
    for (const { name, finishes = [] } of world.parts) {
      const from = known.get(name)?.mayFinish ?? graph.always;
      for (const { finish } of finishes) rules.finishing(from, finish);
    }
    this.isWhole &&= world.parts.every(({ finishes }) => finishes);
    // A node of their own, since what leads to them needn't run them.
    for (const { address, body } of world.program.partRoutines)
      rules.run(pruned(body), graph.all([this.gateOf(address) ?? graph.always], 0, { address }), address);
    this.walk(entryShape('game'), source.game, { kind: 'game', id: 'game', path: [] }, undefined);
    for (const kind of LIST_KINDS) {
      for (const data of source[LIST_NAMES[kind]]) {
        const address = { kind, id: data.id, path: [] };
        this.walk(entryShape(kind), data, address, this.gateOf(address));
      }
    }
  }

  condition({ rule }: Native, holds: boolean): number {
    const { key, part } = ruleKinds.condition.of(rule)!;
    return (holds && part ? this.known.get(part)?.condition(key, rule) : undefined) ?? this.graph.always;
  }

  effect({ rule }: Native, from: number, address: Address): void {
    const { key, part } = ruleKinds.effect.of(rule)!;
    this.isWhole &&= part !== undefined;
    if (part) this.known.get(part)?.effect(key, rule, from);
    this.walk(mappingShapeOf({ type: 'effect' }, rule)!, rule, address, from);
  }

  /** Undefined for an entry of the core. */
  private gateOf(address: Address): number | undefined {
    const part = partOfKind(address.kind);
    return part && (this.known.get(part)?.gateOf(address) ?? this.graph.always);
  }

  seed(machine: Machine): void {
    for (const part of this.known.values()) part.seed(machine);
  }

  /** @param from Undefined outside of what belongs to a part. */
  private walk(shape: Shape, value: unknown, address: Address, from: number | undefined): void {
    if (value === undefined || value === null || ['condition', 'effect', 'story'].includes(shape.type)) return;
    if (shape.type === 'ref') {
      if (from !== undefined) this.loosen(shape, String(value), from);
    } else if ('of' in shape) {
      for (const [step, inner] of Array.isArray(value) ? value.entries() : Object.entries(value))
        this.walk(shape.of, inner, addressUnder(address, step), from);
    } else if (typeof value === 'object') {
      for (const field of mappingShapeOf(shape, value)?.fields ?? []) {
        const isParts =
          field.part !== undefined || (address.kind === 'game' && PART_NAMES.some((name) => name === field.key));
        this.walk(
          field.shape,
          (value as Rule)[field.key],
          addressUnder(address, field.key),
          from ?? (isParts ? this.graph.always : undefined),
        );
      }
    }
  }

  private loosen({ kind, use }: Extract<Shape, { type: 'ref' }>, id: string, from: number): void {
    const { graph, rules, world } = this;
    const step = (): number => graph.all([from], 1);
    if (kind === 'item') graph.feed(step(), rules.of(world.layout.thing(id), 'held'));
    else if (kind === 'flag') rules.change(world.layout.flag(id), { from: step() });
    else if (kind === 'counter') {
      if (use === 'writes') rules.change(world.layout.counter(id), { from: step() });
    } else if (kind === 'ending') {
      const finishes = world.parts.flatMap((part) => part.finishes ?? []);
      this.isWhole &&= finishes.some(({ finish }) => world.endings[finish.ending]?.id === id);
    } else if ((use === 'writes' || use === 'leads') && !partOfKind(kind)) this.isWhole = false;
  }
}
