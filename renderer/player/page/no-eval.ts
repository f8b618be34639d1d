import { z } from 'zod';

// Before any schema is made: zod would try `new Function`, which the page's policy reports as a violation.
z.config({ jitless: true });
