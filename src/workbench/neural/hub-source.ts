import { z } from 'zod';
import { InputError } from '../../core/errors';
import { languageTag } from '../../core/text/language-tags';
import { download, request, type Connection } from './download';
import type { Source } from './source';

const card = z.object({
  sha: z.string().regex(/^\w+$/),
  cardData: z.object({ license: z.unknown().optional(), language: z.unknown().optional() }).nullish(),
});

const listing = z.array(
  z.object({
    path: z.string(),
    size: z.int(),
    oid: z.string(),
    lfs: z.object({ oid: z.string() }).nullish(),
  }),
);

function endpoint(): string {
  const address = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  if (/^https?:\/\//.test(address) && URL.canParse(address)) return address;
  throw new InputError(`HF_ENDPOINT should be an address that starts with https://, but is “${address}”.`);
}

/** A model on Hugging Face, or on the mirror that HF_ENDPOINT names, as it stands at one commit. */
export async function hubSource(name: string, connection: Connection): Promise<Source> {
  const hub = endpoint();
  const { host } = new URL(hub);
  const { HF_TOKEN } = process.env;
  const headers: Record<string, string> = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : {};
  const read = async <Shape>(path: string, shape: z.ZodType<Shape>): Promise<Shape> => {
    const response = await request(`${hub}/api/models/${name}${path}`, headers, connection);
    const answer = shape.safeParse(await response.json().catch(() => undefined));
    if ([401, 403, 404].includes(response.status))
      throw new InputError(
        `${host} has no model called “${name}”, or does not give it out (HTTP ${response.status}), and there is no such folder. Check the spelling.`,
      );
    if (!response.ok)
      throw new InputError(`${host} is not answering (HTTP ${response.status}). Try again later.`);
    if (!answer.success)
      throw new InputError(
        `${host} did not answer as Hugging Face does. The network may want you to sign in first.`,
      );
    return answer.data;
  };
  const { sha, cardData } = await read('', card);
  const files = new Map(
    (await read(`/tree/${sha}?recursive=true`, listing)).map((file) => [file.path, file]),
  );
  const said = [cardData?.language ?? []].flat().map(String);
  const languages = [...new Set(said.flatMap((each) => languageTag(each) ?? []))];
  return {
    name,
    description: `“${name}” on ${host}`,
    traits: { languages, licence: [cardData?.license ?? []].flat().join(', ') },
    bytesOf: (path) => files.get(path)?.size,
    async fetch(path, to, report) {
      const { size, oid, lfs } = files.get(path) as z.infer<typeof listing>[number];
      const checksum = lfs
        ? ({ algorithm: 'sha256', hex: lfs.oid } as const)
        : ({ algorithm: 'git', hex: oid } as const);
      const url = `${hub}/${name}/resolve/${sha}/${path}`;
      await download({ url, headers, name: path, bytes: size, checksum }, to, report, connection);
    },
  };
}
