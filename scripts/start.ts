import { build, isBuildStale } from './build.ts';
import { chooseEditor, passOnSignals } from './open-editor.ts';

if (isBuildStale()) {
  console.log('Building Worldwright…');
  if (!build()) process.exit(1);
}
const editor = (await chooseEditor(process.argv.slice(2))).open();
passOnSignals(() => editor);
editor.on('exit', (code) => process.exit(code ?? 1));
