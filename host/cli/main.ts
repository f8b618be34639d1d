#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { installForTools } from '../../shared/parts.ts';
import { HOST_PARTS } from '../parts.ts';
import { addChart } from './commands/chart.ts';
import { addCheck } from './commands/check.ts';
import { addEdit } from './commands/edit.ts';
import { addExport } from './commands/export.ts';
import { addImport } from './commands/import.ts';
import { addNew } from './commands/new.ts';
import { addPlay } from './commands/play.ts';
import { addReports } from './commands/reports.ts';
import { addSchema } from './commands/schema.ts';
import { addServe } from './commands/serve.ts';
import { addSimulate } from './commands/simulate.ts';
import { addSolve } from './commands/solve.ts';
import { addTest } from './commands/test.ts';
import { addText } from './commands/text.ts';
import { addUpgrade } from './commands/upgrade.ts';
import { reportFailure, stopAtClosedPipe } from './output.ts';

installForTools();

const program = new Command('worldwright')
  .description(
    "Write, check and play text adventure worlds. WORLD is a world's folder, one of its YAML files, or a .worldpack.",
  )
  .version(version)
  .showHelpAfterError('(Add --help for usage.)')
  .exitOverride();

for (const addCommand of [
  addNew,
  ...Object.values(HOST_PARTS).flatMap(({ addCommands }) => addCommands ?? []),
  addCheck,
  addPlay,
  addTest,
  addSolve,
  addChart,
  addSimulate,
  addReports,
  addExport,
  addImport,
  addText,
  addUpgrade,
  addEdit,
  addServe,
  addSchema,
])
  addCommand(program);
for (const command of program.commands) command.option('--json', 'print one JSON value, for programs');

stopAtClosedPipe();
process.on('uncaughtException', (error) => process.exit(reportFailure(error)));
await program.parseAsync().catch((error) => {
  process.exitCode = reportFailure(error);
});
