import type { VocabularyReader, VocabularyWriter } from '../format';

export const PLAIN_READERS: VocabularyReader[] = [
  {
    extensions: ['csv', 'tsv', 'xlsx', 'txt'],
    read: async (source, reading) => (await import('./read-plain')).readPlain(source, reading),
  },
];

/** A writer whose code is loaded when it is first used. */
function writer(
  id: string,
  name: string,
  extension: string,
  load: () => Promise<VocabularyWriter['write']>,
): VocabularyWriter {
  return {
    id,
    name,
    extensions: [extension],
    lossless: false,
    async *write(graph, writing) {
      yield* (await load())(graph, writing);
    },
  };
}

const rowsWith = (delimiter: string) => async (): Promise<VocabularyWriter['write']> => {
  const { writeRows } = await import('./write-rows');
  return (graph, writing) => writeRows(graph, writing, delimiter);
};

export const PLAIN_WRITERS: VocabularyWriter[] = [
  writer(
    'xlsx',
    'Excel, a row a concept',
    'xlsx',
    async () => (await import('./write-rows')).writeRowsAsXlsx,
  ),
  writer('csv', 'CSV, a row a concept', 'csv', rowsWith(',')),
  writer('tsv', 'TSV, a row a concept', 'tsv', rowsWith('\t')),
  writer('levels', 'CSV, a column a level', 'csv', async () => (await import('./write-rows')).writeLevels),
  writer(
    'tagged',
    'Tagged text (BT, NT, RT)',
    'txt',
    async () => (await import('./write-lines')).writeTagged,
  ),
  writer('outline', 'Indented outline', 'txt', async () => (await import('./write-lines')).writeOutline),
  writer('terms', 'List of terms', 'txt', async () => (await import('./write-lines')).writeTermList),
  writer('annif-tsv', 'Annif TSV', 'tsv', async () => (await import('./write-annif')).writeAnnifTsv),
  writer('annif-csv', 'Annif CSV', 'csv', async () => (await import('./write-annif')).writeAnnifCsv),
];
