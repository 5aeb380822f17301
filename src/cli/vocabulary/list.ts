import type { Command } from 'commander';
import { formatNumber } from '../../workbench/wording';
import { formatOption, formatRows, type Format, type Layout } from '../listing';
import { withSession } from '../session';
import { say } from '../terminal';

interface Row {
  name: string;
  concepts: number;
  deprecated: number;
  triples: number;
  languages: string[];
  namespace: string;
}

const VOCABULARIES: Layout<Row> = {
  fields: ['name', 'concepts', 'deprecated', 'triples', 'languages', 'namespace'],
  columns: [
    { heading: 'name', cell: ({ name }) => name },
    ...(['concepts', 'deprecated', 'triples'] as const).map((heading) => ({
      heading,
      numeric: true,
      cell: (row: Row): string => formatNumber(row[heading]),
    })),
    { heading: 'languages', cell: ({ languages }) => languages.join(' ') },
  ],
};

export function addListCommand(parent: Command): void {
  parent
    .command('list')
    .description('list the vocabularies of a project')
    .requiredOption('--project <file>', 'the project')
    .addOption(formatOption())
    .action(runList);
}

function runList({ project, format }: { project: string; format: Format }): Promise<void> {
  return withSession({ project, create: false }, async (session) => {
    const rows: Row[] = [];
    for (const { id, name, language, namespace } of await session.call('vocabulary.list', {}))
      rows.push({
        name,
        namespace,
        ...(await session.call('vocabulary.overview', { vocabulary: id, language })),
      });
    process.stdout.write(formatRows(format, VOCABULARIES, rows));
    if (rows.length === 0) say('The project has no vocabulary.');
  });
}
