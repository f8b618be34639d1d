import { serve } from '../../workers/serve.ts';
import { WorldReader } from './world-reader.ts';

serve(new WorldReader());
