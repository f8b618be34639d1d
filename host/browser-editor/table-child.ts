import { installForTools } from '../../shared/parts.ts';
import { createTableService } from '../hosting/table-service.ts';

installForTools();

const receive = createTableService(
  (message) => process.connected && process.send?.(message),
  () => process.exit(),
);
process.on('message', receive);
// However the editor's server ends, it leaves no table behind.
process.on('disconnect', () => receive({ type: 'stop' }));
