import { config } from 'zod/mini';

// Before any schema is made: zod would try `new Function`, which the page's policy reports as a violation.
config({ jitless: true });
