import type { CompiledWorld } from '../engine/compiled.ts';
import { QUEST_STATES, type Variable } from '../engine/layout.ts';
import type { Machine } from '../engine/machine.ts';
import type { Rule } from '../format/fields.ts';
import type { Address, EntryKind, Path } from '../format/kinds.ts';
import { statedOutcome } from '../format/schemas/ending.ts';
import { RelaxedGraph } from './relaxed-graph.ts';
import { RelaxedRules } from './relaxed-rules.ts';
import type { Rivalry } from './rivalry.ts';

type Answer = { when?: Rule[]; effects?: Rule[] };

/**
 * A world in which nothing is ever undone or used up, and a player is everywhere they have been, all at once. What can't happen
 * there can't happen in the real one, and the length of a way there is a fair guess at the real way's.
 */
export class RelaxedWorld {
  readonly graph = new RelaxedGraph();
  private readonly rules: RelaxedRules;
  /** For each slot, what its value makes true. Worked out on first meeting that value. */
  private readonly seeds: (Map<number, () => void> | undefined)[] = [];

  constructor(
    readonly world: CompiledWorld,
    rivalry: Rivalry,
  ) {
    this.rules = new RelaxedRules(this.graph, world);
    if (world.parts.length > 0) this.rules.parts.add();
    this.addRooms();
    this.addThings(rivalry);
    this.addStory();
    this.rules.changeCounter('turns', { from: this.graph.always, by: 1 });
    this.rules.finish();
    for (const name of ['win', 'over']) this.graph.fact(name);
  }

  /** Whether all that can happen has a node, so that what is never reached can never happen. */
  get isWhole(): boolean {
    return this.rules.parts.isWhole;
  }

  /** Works out what may follow from a state, stopping early at `goal`. */
  evaluate(machine: Machine, goal = -1, forbidden: readonly number[] = []): void {
    const { layout, values } = machine;
    this.graph.reset();
    for (const step of forbidden) this.graph.forbid(step);
    for (const variable of layout.variables) {
      for (let seat = 0; seat < (variable.stride ? layout.seats : 1); seat++) {
        if (variable.kind === 'part' || variable.kind === 'random') break;
        if (variable.stride && !machine.isPlaying(seat)) continue;
        const slot = variable.slot + seat;
        const value = values[slot]!;
        if (variable.kind === 'counter') this.seedCounter(variable.id, value);
        else {
          this.seeds[slot] ??= new Map();
          if (!this.seeds[slot].has(value)) this.seeds[slot].set(value, this.seedOf(variable, value));
          this.seeds[slot].get(value)!();
        }
      }
    }
    this.rules.parts.seed(machine);
    this.graph.evaluate(goal);
  }

  /**
   * The steps that no way to an ending can take, for each of its conditions that they would falsify for good: entering a room
   * that it asks never to have visited, or setting a flag that it needs clear and nothing clears.
   */
  spoilersOf(ending: string): { rule: Rule; steps: number[] }[] {
    const { graph, world } = this;
    const when = world.source.endings.find(({ id }) => id === ending)?.when;
    const inputsOf = (fact: string): number[] => graph.inputs[graph.find(fact) ?? graph.never]!;
    if (!when || inputsOf(`goal ${ending}`).length > 1) return [];
    return when.flatMap((rule) => {
      const [negated, another] = (rule.not ?? []) as Rule[];
      const { flag = rule.notFlag, visited } = another ? {} : (negated ?? {});
      const variable =
        flag === undefined ? world.layout.find('visited', String(visited)) : world.layout.find('flag', String(flag));
      // Another player may do what this one mustn't.
      if ((flag ?? visited) === undefined || !variable || (variable.stride && world.layout.seats > 1)) return [];
      const fact = `${variable.kind} ${variable.id}`;
      return inputsOf(`${fact} 0`).length ? [] : { rule, steps: inputsOf(`${fact} 1`) };
    });
  }

  private seedCounter(id: string, value: number): void {
    for (const { node, side, bound } of this.rules.thresholds.get(id) ?? []) {
      if ((value - bound) * side >= 0) this.graph.give(node);
      else this.graph.delay(node, (bound - value) * side);
    }
  }

  private seedOf({ kind, id, slot }: Variable, value: number): () => void {
    const { graph, world } = this;
    if (kind === 'copy')
      return this.seedOf(world.layout.itemPlace(world.items[slot - world.layout.firstThing]!.id), value);
    const given: string[] = [];
    const linked: [from: string, to: string][] = [];
    const place = kind === 'item' || kind === 'npc' ? world.layout.describePlace(value) : null;
    const room = place?.in === 'room' ? world.rooms[place.index]!.id : undefined;
    if (
      kind === 'flag' ||
      kind === 'switch' ||
      kind === 'visited' ||
      kind === 'stage' ||
      kind === 'item' ||
      kind === 'npc'
    )
      given.push(`${kind} ${id} ${value}`);
    else if (kind === 'room') given.push(`room ${world.rooms[value]!.id}`);
    else if (kind === 'quest') given.push(`quest ${id} ${QUEST_STATES[value]}`);
    // A player trigger may yet fire for another.
    else if (kind === 'fired' && value !== world.layout.find(kind, id)!.max) given.push(`unfired ${id}`);
    if (place?.in === 'player') given.push(`held ${id}`);
    else if (place && kind === 'npc') linked.push([`room ${room}`, `meet ${id}`]);
    else if (place)
      linked.push(...this.rules.findingOf(id, room, room === undefined ? world.items[place.index]!.id : undefined));
    const nodes = given.flatMap((name) => graph.find(name) ?? []);
    const links = linked
      .map(([from, to]) => [graph.find(from), graph.find(to)] as const)
      .filter(([from, to]) => from !== undefined && to !== undefined);
    return () => {
      for (const node of nodes) graph.give(node);
      for (const [from, to] of links) graph.link(from!, to!);
    };
  }

  /** A command or a rule: it needs these facts and its own `when`, and then runs its effects. */
  private step(
    kind: EntryKind,
    id: string,
    path: Path,
    needs: string[],
    { when, effects }: Answer,
    turns = 1,
    effectsKey = 'effects',
  ): number {
    const { graph, rules } = this;
    const at = (...steps: string[]): Address => ({ kind, id, path: [...path, ...steps] });
    const node = graph.all(
      [...needs.map((name) => graph.fact(name)), ...(when ? [rules.when(when, at('when'))] : [])],
      turns,
      { address: at() },
    );
    rules.run(effects, node, at(effectsKey));
    return node;
  }

  private addRooms(): void {
    const { graph, rules, world } = this;
    for (const { id, exits = {}, onEnter, instead = [], dark } of world.source.rooms) {
      const here = `room ${id}`;
      const arrival = this.step('room', id, [], [`arrive ${id}`], { effects: onEnter }, 0, 'onEnter');
      graph.feed(arrival, here);
      graph.feed(arrival, `visited ${id} 1`);
      const isLit =
        dark === true
          ? graph.never
          : dark && dark.length > 0
            ? rules.when(dark, { kind: 'room', id, path: ['dark'] }, false)
            : undefined;
      graph.feed(
        isLit === undefined ? graph.fact(here) : graph.all([graph.fact(here), graph.any([isLit, graph.fact('light')])]),
        `lit ${id}`,
      );
      for (const [label, ways] of Object.entries(exits)) {
        for (const [i, way] of ways.entries())
          if (way.to !== undefined)
            graph.feed(this.step('room', id, ['exits', label, i], [here], way), `arrive ${way.to}`);
      }
      for (const [i, rule] of instead.entries()) this.step('room', id, ['instead', i], [here], rule);
    }
  }

  private addThings(rivalry: Rivalry): void {
    const { graph, rules, world } = this;
    for (const [index, item] of world.source.items.entries()) {
      const { id } = item;
      const { portable, light, type } = world.items[index]!;
      const [reach, held] = [`reach ${id}`, `held ${id}`];
      graph.feed(graph.fact(held), reach);
      graph.feed(graph.fact(held), `near ${id}`);
      if (portable) graph.feed(this.step('item', id, ['onTake'], [reach], {}), held);
      if (type !== 'switchable') this.step('item', id, [], [reach], item);
      else {
        graph.feed(this.step('item', id, [], [reach, `switch ${id} 0`], item), `switch ${id} 1`);
        graph.feed(
          this.step(
            'item',
            id,
            [],
            [reach, `switch ${id} 1`],
            { when: item.when, effects: item.offEffects },
            1,
            'offEffects',
          ),
          `switch ${id} 0`,
        );
      }
      if (type === 'container') {
        const isOpen = rules.when(item.openWhen, { kind: 'item', id, path: ['openWhen'] });
        graph.feed(
          graph.all([graph.fact(reach), isOpen], 0, { address: { kind: 'item', id, path: ['openWhen'] } }),
          `inside ${id}`,
        );
      }
      if (light)
        graph.feed(
          graph.all([graph.fact(`near ${id}`), ...(type === 'switchable' ? [graph.fact(`switch ${id} 1`)] : [])]),
          'light',
        );
      for (const key of ['onTake', 'onDrop', 'onExamine'] as const) {
        for (const [i, reaction] of (item[key] ?? []).entries())
          this.step('item', id, [key, i], [key === 'onDrop' ? held : reach], reaction);
      }
    }
    for (const { id, dialogue = [], topics = [], accepts = [] } of world.source.npcs) {
      for (const [i, line] of dialogue.entries()) this.step('npc', id, ['dialogue', i], [`meet ${id}`], line);
      for (const [i, topic] of topics.entries()) this.step('npc', id, ['topics', i], [`meet ${id}`], topic);
      for (const [i, gift] of accepts.entries())
        this.step('npc', id, ['accepts', i], [`meet ${id}`, `held ${gift.item}`], gift);
    }
    for (const [index, action] of world.source.actions.entries()) {
      for (const { pattern } of rivalry.phrasesOf[index]!) {
        const slots = pattern.flatMap((part) =>
          typeof part === 'number'
            ? graph.fact(`${part < world.items.length ? 'reach' : 'meet'} ${world.things[part]!.id}`)
            : [],
        );
        graph.feed(graph.all(slots), `phrase ${action.id}`);
      }
      this.step('action', action.id, [], [`phrase ${action.id}`], action);
    }
  }

  private addStory(): void {
    const { graph, rules } = this;
    const { quests, triggers, endings } = this.world.source;
    for (const { id, autoStart, startWhen, failWhen, stages = [], effects } of quests) {
      const active = `quest ${id} active`;
      const gate = (key: string, state: string, list: Rule[] | undefined): number =>
        graph.all([graph.fact(`quest ${id} ${state}`), rules.when(list, { kind: 'quest', id, path: [key] })], 0, {
          address: { kind: 'quest', id, path: [key] },
        });
      if (autoStart !== false) graph.feed(gate('startWhen', 'inactive', startWhen), active);
      if (failWhen) graph.feed(gate('failWhen', 'active', failWhen), `quest ${id} failed`);
      for (const [i, stage] of stages.entries()) {
        if (stage.when)
          graph.feed(
            this.step('quest', id, ['stages', i], [active, `stage ${id} ${i}`], stage),
            i + 1 < stages.length ? `stage ${id} ${i + 1}` : `completes ${id}`,
          );
      }
      graph.feed(this.step('quest', id, [], [`completes ${id}`], { effects }, 0), `quest ${id} completed`);
    }
    for (const trigger of triggers)
      graph.feed(
        this.step('trigger', trigger.id, [], trigger.recurring ? [] : [`unfired ${trigger.id}`], trigger, 0),
        `fires ${trigger.id}`,
      );
    for (const ending of endings) {
      graph.fact(`goal ${ending.id}`);
      if (ending.when)
        rules.finishing(
          this.step('ending', ending.id, [], [], ending),
          ending.id,
          statedOutcome(ending) ?? 'lost',
          ending.othersOutcome,
        );
    }
  }
}
