import { QueryObserver } from '@tanstack/react-query';
import { expect, it } from 'vitest';
import { ProjectQueries } from '../../src/renderer/bridge/query-client';

it('asks again when the project changes during a first call, and never shows that call’s answer', async () => {
  const client = new ProjectQueries();
  let stored = 'agrovoc';
  const queryFn = async () => {
    const read = stored;
    await new Promise((resolve) => setTimeout(resolve));
    return read;
  };
  const shown = new Set<string | undefined>();
  const stop = new QueryObserver(client, { queryKey: ['code'], queryFn }).subscribe(({ data }) =>
    shown.add(data),
  );
  stored = 'local';
  await client.invalidateQueries();
  expect([...shown]).toEqual([undefined, 'local']);
  stop();
});
