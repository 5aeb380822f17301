import { z } from 'zod';

/** For a method that can work with an embedding model or without. Its key is `embeddings`. */
export const embeddingsOption = (isOn: boolean): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(isOn).meta({ title: 'Use an embedding model, if one is installed' });
