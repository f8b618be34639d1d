import type { Command } from 'commander';
import { jsonSchema, SCHEMA_NAMES } from '../../../shared/shapes/json-schema.ts';
import { Refusal } from '../../failures.ts';
import { printJson } from '../output.ts';

export function addSchema(program: Command): void {
  program
    .command('schema')
    .description('print the JSON Schema of a file, for other editors')
    .argument('[KIND]', `${SCHEMA_NAMES.join(', ')} (default: all in one)`)
    .action((kind: string | undefined) => {
      const schema = jsonSchema(kind);
      if (!schema) throw new Refusal(`There is no schema called "${kind}". The kinds are: ${SCHEMA_NAMES.join(', ')}.`);
      printJson(schema);
    });
}
