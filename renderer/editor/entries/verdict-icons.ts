import { Ban, CircleHelp, Route } from 'lucide-react';

export const VERDICT_ICONS = { reachable: Route, unreachable: Ban, unknown: CircleHelp };
