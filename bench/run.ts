import { cpus } from 'node:os';
import { installForTools } from '../shared/parts.ts';
import { inElectron } from '../test/e2e/support/launchers.ts';
import { cards } from './cards.ts';
import { chart } from './chart.ts';
import { combat } from './combat.ts';
import { editor } from './editor.ts';
import { edits } from './edits.ts';
import { engine } from './engine.ts';
import { exchange } from './exchange.ts';
import { finding } from './finding.ts';
import { growth } from './growth.ts';
import { figure, isMet, type Section } from './measure.ts';
import { pan } from './pan.ts';
import { playtest } from './playtest.ts';
import { script } from './script.ts';
import { solver } from './solver.ts';
import { story } from './story.ts';
import { table } from './table.ts';
import { timeline } from './timeline.ts';

installForTools();

const SECTIONS: Section[] = [
  engine,
  editor,
  pan,
  finding,
  story,
  growth,
  edits,
  playtest,
  timeline,
  solver,
  chart,
  exchange,
  script,
  combat,
  cards,
  table,
];

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !SECTIONS.some((section) => section.name === name));
if (unknown) {
  console.error(`There is no section "${unknown}". There are: ${SECTIONS.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0]?.model}`);
let missed = 0;
for (const section of SECTIONS.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  console.log(`\n${section.name}`);
  if (section.needsTheApp && !inElectron) {
    console.log('  NOT measured: that needs Electron and a display (on Linux, `xvfb-run npm run bench`).');
    continue;
  }
  for (const result of await section.run()) {
    const { name, detail, value, unit, target } = result;
    const goal = 'atMost' in target ? `at most ${figure(target.atMost)}` : `at least ${figure(target.atLeast)}`;
    if (!isMet(result)) missed++;
    console.log(
      `  ${isMet(result) ? 'met   ' : 'MISSED'}  ${name}: ${figure(value)}${unit} (target: ${goal}${unit})\n          ${detail}`,
    );
  }
}
console.log(missed ? `\n${missed} missed.` : '\nEvery target is met.');
process.exitCode = missed ? 1 : 0;
