import { installForLoading } from '../../../../shared/parts.ts';
import { serve } from '../../workers/serve.ts';
import { WorldReader } from './world-reader.ts';

installForLoading();

serve(new WorldReader());
