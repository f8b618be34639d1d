import { entryViews } from '../../../renderer/editor/document/reader/entry-views.ts';
import { planEdits } from '../../../shared/edits/operations/plan.ts';
import { meaningsOfWire } from '../../../shared/graph/wiring/draw-wire.ts';
import { linesAt } from '../../../shared/graph/wiring/lines.ts';
import { WorldGraph } from '../../../shared/graph/world-graph.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { sampleTexts, sources, textsOf } from '../../support/worlds.ts';

/** Texts with their graph, kept in step as the editor does it. */
export class DrawnWorld {
  graph = new WorldGraph();
  loaded;
  change;

  static of(world) {
    return new DrawnWorld(textsOf(world));
  }

  static sample(name) {
    return new DrawnWorld(sampleTexts(name));
  }

  constructor(public texts) {
    this.reload();
  }

  reload() {
    this.loaded = loadWorld(sources(this.texts), this.loaded);
    this.change = this.graph.update(entryViews(this.loaded.index, this.graph.entries));
    return this;
  }

  apply(edits) {
    const plan = planEdits(this.loaded, edits);
    if (plan.refusal) throw new Error(`${plan.refusal} ${JSON.stringify(edits)}`);
    for (const { path, splices } of plan.changes) {
      const splice = (text, { start, end, text: put }) => text.slice(0, start) + put + text.slice(end);
      this.texts[path] = splices.reduceRight(splice, this.texts[path] ?? '');
    }
    return this.reload();
  }

  meanings(from, to, wish) {
    const end = (given) => (typeof given === 'string' ? { key: given } : given);
    return meaningsOfWire(this.graph, end(from), end(to), wish);
  }

  /** Takes the preselected meaning. */
  wire(from, to, wish) {
    return this.apply(this.meanings(from, to, wish)[0].edits);
  }

  line(from, to, sort) {
    return linesAt(this.graph, from).find(
      (line) => [line.from.key, line.to.key].includes(to) && (!sort || line.sort === sort),
    );
  }

  data(key) {
    return this.graph.entries.get(key).data;
  }

  get errors() {
    return this.loaded.problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  }

  /** Each wire as `sort from to`, sorted. */
  get wires() {
    const all = [...this.graph.entries.keys()].flatMap((key) => this.graph.wiresIn(key));
    return all.map(({ sort, from, to }) => `${sort} ${from} ${to}`).sort();
  }
}
