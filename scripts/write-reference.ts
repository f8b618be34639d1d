import { writeFileSync } from 'node:fs';
import { installedPath } from '../host/installation.ts';
import { installForLoading } from '../shared/parts.ts';
import { referencePages } from './manual/reference.ts';

installForLoading();

for (const [name, text] of Object.entries(referencePages())) writeFileSync(installedPath('docs', name), text);
