import type { z } from 'zod';
import { ExtensionPoint } from './extension-point.ts';
import type { ListKind } from './kinds.ts';
import type { PartName, PartTypes } from './parts.ts';
import type { Complaint } from './problems.ts';

/** The mappings to which a part may add keys. */
type Host = 'game' | 'death' | 'room' | 'item';

export interface PartSchemas {
  /** Its own kinds of entry. */
  entries: Partial<Record<ListKind, z.ZodType>>;
  fields: Partial<Record<Host, z.ZodRawShape>>;
  /** Rules that span keys, for the keys that it adds. */
  checks?: Partial<Record<'room' | 'item', (value: never) => Complaint[]>>;
}

export const partSchemas = new ExtensionPoint<PartSchemas>('installForLoading');

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export function partEntries(): Intersection<PartTypes[PartName]['schemas']['entries']> {
  return Object.assign({}, ...partSchemas.all.map(({ entries }) => entries));
}

export function partFields<H extends Host>(host: H): Intersection<PartTypes[PartName]['schemas']['fields']>[H] {
  return Object.assign({}, ...partSchemas.all.map(({ fields }) => fields[host]));
}

export function partComplaints(host: 'room' | 'item', value: object): Complaint[] {
  return partSchemas.all.flatMap(({ checks }) => checks?.[host]?.(value as never) ?? []);
}
