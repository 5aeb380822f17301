import { z } from 'zod';
import type { BridgeCall } from '../contract/bridge';
import { Failure } from '../contract/jobs';
import { shellInputs } from '../contract/shell';
import { EXPORT_CALLS, workbenchInputs } from '../contract/workbench';

const envelope = z.object({ id: z.string().min(1).max(64), name: z.string().max(64), input: z.unknown() });

const schemas = new Map<string, z.ZodType>(Object.entries({ ...workbenchInputs, ...shellInputs }));
// They write to the path that they are given, and that path must come from a save dialog.
for (const name of EXPORT_CALLS) schemas.delete(name);

export interface Request {
  id: string;
  name: BridgeCall;
  input: unknown;
}

const wrongCall = (message: string): Failure => new Failure({ kind: 'usage', message });

/** Checks what the window sent, which is trusted no more than the documents that it shows. */
export function parseRequest(raw: unknown): Request {
  const request = envelope.safeParse(raw);
  if (!request.success) throw wrongCall('A call needs an id, a name and an input.');
  const { id, name } = request.data;
  const schema = schemas.get(name);
  if (!schema) throw wrongCall(`There is no call named “${name}”.`);
  const input = schema.safeParse(request.data.input);
  if (!input.success)
    throw wrongCall([...new Set(input.error.issues.map(({ message }) => message))].join(' '));
  return { id, name: name as BridgeCall, input: input.data };
}
