import { groupedBy } from '../../common/plain-data.ts';
import type { EntryKey } from '../../format/kinds.ts';
import { type GraphEntry, isOnMap, otherEnd, type Wire } from '../wires.ts';
import { lineTag } from '../wiring/lines.ts';
import type { WorldGraph } from '../world-graph.ts';
import { type Clause, clausesOf, isInTitle, needsOf } from './clauses.ts';
import { type Part, partAt, partOf } from './parts.ts';

export type Side = 'causes' | 'effects';
export const SIDES: readonly Side[] = ['causes', 'effects'];

/** A part of a neighbour that is wired to what it stands beside. */
export interface NeighbourRow {
  id: string;
  part: Part;
  /** What its wires do or ask, in a word or two: "+1", "not". */
  tag: string;
  /** The conditions under which they count. */
  needs: string;
  wires: Wire[];
}

export interface Neighbour {
  /** Its own in the whole of Around, since an entry may stand in several places. */
  id: string;
  entry: GraphEntry;
  /** The entry stands in another place too, and that is its main one. */
  isRepeat: boolean;
  rows: NeighbourRow[];
  /** Where it comes from, until that is laid out. */
  hint: string;
  leadsFurther: boolean;
  further?: Column;
}

/** Neighbours one above the other, and how many more are folded away. */
export interface Column {
  id: string;
  neighbours: Neighbour[];
  more: number;
}

/** The centre's head or one of its parts, with its own causes and effects on either side. */
export interface Band extends Record<Side, Column> {
  id: string;
  part?: Part;
  clauses: (Clause & { id: string })[];
  moreClauses: number;
}

/** A drawn wire, between the ids of two heads, rows or clauses. */
export interface Link {
  id: string;
  from: { id: string; key: EntryKey };
  to: { id: string; key: EntryKey };
  wires: Wire[];
}

export interface Around {
  centre: GraphEntry;
  /** The head comes first, with the wires that other entries write. */
  bands: Band[];
  moreBands: number;
  links: Link[];
}

/** What the author has asked to see besides. */
export interface Unfolded {
  /** Whether every neighbour leads a step further. */
  all: boolean;
  /** The neighbours that do otherwise. */
  toggled: ReadonlySet<string>;
  /** How many more pages a column, a band or `BANDS` shows. */
  pages: ReadonlyMap<string, number>;
}

export const NOTHING_UNFOLDED: Unfolded = { all: false, toggled: new Set(), pages: new Map() };
export const BANDS = 'bands';

const PAGE = 24;
/** What is shown at first. The head's neighbours must leave the centre's own parts in sight. */
const AT_FIRST = { bands: 24, clauses: 24, alone: 12, overParts: 3, further: 5 };

/** A room is a cause of the things that start in it. */
function sideOf({ sort, to }: Wire, key: EntryKey): Side {
  return (to === key) === (sort !== 'placement') ? 'causes' : 'effects';
}

/** Of many neighbours, those nearest to an ending come first, and mere changes of text last. */
function rank({ sort, owner }: Wire): number {
  if (sort === 'wording') return 4;
  return sort === 'exit' ? 3 : owner.startsWith('ending:') ? 0 : owner.startsWith('quest:') ? 1 : 2;
}

const SOURCES = new Map(
  Object.entries({ setFlag: 'set by', giveItem: 'given by', goto: 'after', startQuest: 'started by' }),
);

class Builder {
  readonly links: Link[] = [];

  constructor(
    private readonly graph: WorldGraph,
    private readonly unfolded: Unfolded,
  ) {}

  most(id: string, atFirst: number): number {
    return atFirst + PAGE * (this.unfolded.pages.get(id) ?? 0);
  }

  partsOf(wires: readonly Wire[]): [Part, Wire[]][] {
    const parted = wires.map((wire) => ({ wire, part: partOf(this.graph, wire) }));
    return [...groupedBy(parted, ({ part }) => part.id).values()].map((same) => [
      same[0]!.part,
      same.map(({ wire }) => wire),
    ]);
  }

  /** The far ends of some of `near`'s wires. `meets` gives the id of where a wire meets `near`. */
  column(
    id: string,
    near: EntryKey,
    side: Side,
    wires: Wire[],
    atFirst: number,
    step: number,
    meets: (wire: Wire) => string,
  ): Column {
    const all = [...groupedBy(wires, (wire) => otherEnd(wire, near))];
    // Folding one away would take as much room as showing it.
    const most = this.most(id, atFirst);
    const neighbours = (all.length > most + 1 ? all.slice(0, most) : all).map(([key, between]) => {
      const neighbour = this.neighbour(`${id}/${key}`, key, near, side, between, step);
      const rowOf = (wire: Wire): string => neighbour.rows.find((row) => row.wires.includes(wire))?.id ?? neighbour.id;
      for (const [name, same] of groupedBy(between, (wire) => `${meets(wire)} ${rowOf(wire)}`)) {
        const [here, there] = [
          { id: meets(same[0]!), key: near },
          { id: rowOf(same[0]!), key },
        ];
        const [from, to] = side === 'causes' ? [there, here] : [here, there];
        for (const [sort, alike] of groupedBy(same, (wire) => wire.sort))
          this.links.push({ id: `${sort} ${name}`, from, to, wires: alike });
      }
      return neighbour;
    });
    return { id, neighbours, more: all.length - neighbours.length };
  }

  private neighbour(id: string, key: EntryKey, near: EntryKey, side: Side, between: Wire[], step: number): Neighbour {
    const { graph, unfolded } = this;
    const entry = graph.nodes.get(key)!;
    const written = key === near ? [] : between.filter(({ owner }) => owner === key);
    const rows = this.partsOf(written).map(([part, wires]): NeighbourRow => {
      const { sort, via } = wires[0]!;
      const isSaid = part.isWording || sort === 'exit' || wires.every((wire) => isInTitle(wire) || wire.via === 'goto');
      const tag = isSaid ? '' : lineTag(graph, { sort, wires }) || (via === 'setFlag' ? 'set' : '');
      const needs = needsOf(graph, entry, part, wires);
      const isInNeeds = sort === 'condition' && needs && !/^(not|[≥≤=])/.test(tag);
      const adds = !isInNeeds && !part.title.toLowerCase().includes(tag);
      return { id: `${id}/${part.id}`, part, tag: adds ? tag : '', needs, wires };
    });
    const beyond = this.wiresBeyond(entry, side, rows).filter((wire) => !between.includes(wire));
    const isOpen = beyond.length > 0 && unfolded.toggled.has(id) !== (unfolded.all && step === 1);
    const meets = (wire: Wire): string =>
      (wire.owner === key && rows.find(({ part }) => part.id === partOf(graph, wire).id)?.id) || id;
    return {
      id,
      entry,
      isRepeat: false,
      rows,
      hint: side === 'causes' && !isOpen && !rows.length ? this.hintOf(beyond, near) : '',
      leadsFurther: beyond.length > 0,
      further: isOpen ? this.column(`${id}/`, key, side, beyond, AT_FIRST.further, step + 1, meets) : undefined,
    };
  }

  /** What leads to the rows that are shown, or follows from them. The neighbour's other business is left out. */
  private wiresBeyond({ key, kind }: GraphEntry, side: Side, rows: NeighbourRow[]): Wire[] {
    const parts = new Set(rows.map(({ part }) => part.id));
    const isWhole = kind === 'quest' || (!rows.length && !isOnMap(kind));
    return this.graph.wiresAt(key).filter((wire) => {
      if (wire.sort === 'wording' || wire.from === wire.to || sideOf(wire, key) !== side) return false;
      if (wire.owner === key) return isWhole || (parts.size > 0 && parts.has(partOf(this.graph, wire).id));
      return !rows.length || !isOnMap(kind) || (side === 'causes' && wire.sort !== 'exit');
    });
  }

  private hintOf(beyond: Wire[], near: EntryKey): string {
    const sources = beyond.filter(
      ({ sort, via }) => sort === 'placement' || (sort === 'effect' && via !== 'clearFlag'),
    );
    // A thing is first met where it starts, and what the card stands beside is no news.
    const news = ({ sort, via, owner }: Wire): number =>
      sort === 'placement' ? 0 : owner === near ? 3 : SOURCES.has(via) ? 1 : 2;
    const [first] = sources.sort((a, b) => news(a) - news(b));
    if (!first) return '';
    const owner = this.graph.nodes.get(first.owner)!;
    const { name } = owner;
    if (first.sort === 'placement') return `starts in ${name}`;
    const others = new Set(sources.map(({ owner }) => owner)).size - 1;
    const part = partOf(this.graph, first);
    const { title, path } = part;
    const needs = others ? '' : needsOf(this.graph, owner, part, [first]);
    const source = first.owner.startsWith('action:') && title ? title : path.length > 1 ? `${name}: ${title}` : name;
    return `${SOURCES.get(first.via) ?? 'changed by'} ${source}${others ? `, and ${others} more` : needs && `, when ${needs}`}`;
  }

  band(centre: GraphEntry, part: Part, wires: Wire[]): Band {
    const id = part.id;
    const all = clausesOf(this.graph, centre, part, wires);
    const clauses = all.slice(0, this.most(id, AT_FIRST.clauses)).map((clause, i) => ({ ...clause, id: `${id}/${i}` }));
    const met = new Map(clauses.flatMap((clause) => clause.wires.map((wire) => [wire, clause.id])));
    const shown = [...wires.filter(isInTitle), ...met.keys()];
    const column = (side: Side): Column => {
      const own = shown.filter((wire) => wire.from !== wire.to && sideOf(wire, centre.key) === side);
      return this.column(`${id}/${side}`, centre.key, side, own, Infinity, 1, (wire) => met.get(wire) ?? id);
    };
    return {
      id,
      part,
      clauses,
      moreClauses: all.length - clauses.length,
      causes: column('causes'),
      effects: column('effects'),
    };
  }

  head({ key }: GraphEntry, wires: Wire[], atFirst: number): Band {
    const column = (side: Side): Column => {
      const own = wires.filter((wire) => sideOf(wire, key) === side).sort((a, b) => rank(a) - rank(b));
      return this.column(`head/${side}`, key, side, own, atFirst, 1, () => 'head');
    };
    return { id: 'head', clauses: [], moreClauses: 0, causes: column('causes'), effects: column('effects') };
  }
}

/** The order in which a quest's keys come to pass. Other parts stay as they are written. */
const ORDER = ['startWhen', 'stages', 'effects', 'failWhen'];

function markRepeats(centre: EntryKey, bands: Band[]): void {
  const seen = new Set([centre]);
  const columns = bands.flatMap((band) => SIDES.map((side) => band[side]));
  for (const { neighbours } of columns) {
    for (const neighbour of neighbours) {
      neighbour.isRepeat = seen.has(neighbour.entry.key);
      seen.add(neighbour.entry.key);
      if (neighbour.further) columns.push(neighbour.further);
    }
  }
}

/** An entry with its causes and its effects. Only what is shown is worked out, however many wires it has. */
export function aroundOf(graph: WorldGraph, key: EntryKey, unfolded = NOTHING_UNFOLDED): Around | undefined {
  const centre = graph.nodes.get(key);
  if (!centre) return undefined;
  const builder = new Builder(graph, unfolded);
  const wires = graph.wiresAt(key);
  const parts = builder.partsOf(wires.filter(({ owner }) => owner === key));
  // A quest is read by its stages, wired or not.
  for (const stage of centre.kind === 'quest' && Array.isArray(centre.data.stages) ? centre.data.stages.keys() : []) {
    const part = partAt(graph, centre, ['stages', stage]);
    if (!parts.some(([{ id }]) => id === part.id)) parts.push([part, []]);
  }
  const place = ([{ isWording, path }, [first]]: [Part, Wire[]]): number => {
    if (isWording) return Number.MAX_SAFE_INTEGER;
    if (centre.kind === 'quest') return ORDER.indexOf(String(path[0])) * 1e6 + Number(path[1] ?? 0);
    return Number(first?.sort === 'placement');
  };
  parts.sort((a, b) => place(a) - place(b));
  const shown = parts.slice(0, builder.most(BANDS, AT_FIRST.bands));
  const atFirst = parts.some(([{ isWording }]) => !isWording) ? AT_FIRST.overParts : AT_FIRST.alone;
  const bands = [
    builder.head(
      centre,
      wires.filter(({ owner }) => owner !== key),
      atFirst,
    ),
    ...shown.map(([part, own]) => builder.band(centre, part, own)),
  ];
  markRepeats(key, bands);
  return { centre, bands, moreBands: parts.length - shown.length, links: builder.links };
}
