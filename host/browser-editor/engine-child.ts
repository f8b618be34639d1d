import { installForTools } from '../../shared/parts.ts';
import { createEnginePipe } from '../editor/engine-pipe.ts';

installForTools();

// The editor may close while an answer is on its way.
const receive = createEnginePipe((json) => process.send?.(json, (error) => error && process.exit()));
process.on('message', receive);
