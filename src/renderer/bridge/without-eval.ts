import { z } from 'zod';

// Otherwise zod tries `new Function` as it builds a schema, which the security policy forbids.
z.config({ jitless: true });
