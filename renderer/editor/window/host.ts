import type { Host } from '../../../shared/protocol/host.ts';
import { connectHost } from '../../host/connect-host.ts';

export const host: Host = connectHost();
