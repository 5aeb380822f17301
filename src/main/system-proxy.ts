import { session } from 'electron';

/** The HTTP proxy that the system's settings give for downloading models, if any. */
export async function systemProxy(): Promise<string | undefined> {
  const hub = process.env.HF_ENDPOINT || 'https://huggingface.co';
  const rule = await session.defaultSession.resolveProxy(hub).catch(() => '');
  const [, kind, address] = /^(PROXY|HTTPS) ([^;\s]+)/.exec(rule) ?? [];
  return address && `${kind === 'HTTPS' ? 'https' : 'http'}://${address}`;
}
