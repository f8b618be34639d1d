import { writeFileSync } from 'node:fs';
import { installedPath } from '../host/installation.ts';
import { referencePages } from './manual/reference.ts';

for (const [name, text] of Object.entries(referencePages())) writeFileSync(installedPath('docs', name), text);
