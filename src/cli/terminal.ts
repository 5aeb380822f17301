import { SingleBar } from 'cli-progress';
import type { JobProgress } from '../contract/jobs';

/** Users' text must not reach the terminal as escape sequences. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

export function say(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export async function printPieces(pieces: AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) {
    // Waiting keeps memory flat behind a slow reader. The program's own handler reports a failure.
    if (await new Promise((written) => process.stdout.write(piece, written))) return;
  }
}

/** Shows a bar on standard error while the work runs, if that is a terminal. */
export async function withProgressBar<Result>(
  work: (onProgress: (progress: JobProgress) => void) => Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar({
    format: '{stage} {bar} {percentage}% {detail}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
  });
  try {
    return await work(({ stage, done, detail = '' }) => {
      if (bar.isActive) bar.update(done, { stage, detail });
      else bar.start(1, done, { stage, detail });
    });
  } finally {
    bar.stop();
  }
}

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => string;
  numeric?: boolean;
}

/** A longer cell runs over, rather than widen every row. */
const WIDEST = 100;

/** Chinese, Japanese and Korean characters take two columns, and accents none. */
const widthOf = (text: string): number =>
  [...text.replace(/\p{Mn}/gu, '').replace(/[\p{sc=Han}\p{scx=Kana}\p{sc=Hira}\p{sc=Hang}]/gu, '..')].length;

export function formatTable<Row>(columns: Column<Row>[], rows: Row[]): string {
  const lines = [
    columns.map(({ heading }) => heading),
    ...rows.map((row) => columns.map(({ cell }) => printable(cell(row)))),
  ];
  const widths = columns.map((_, c) => lines.reduce((most, line) => Math.max(most, widthOf(line[c])), 0));
  const pad = (text: string, c: number): string => {
    if (c === columns.length - 1 && !columns[c].numeric) return text;
    const space = ' '.repeat(Math.max(0, Math.min(widths[c], WIDEST) - widthOf(text)));
    return columns[c].numeric ? space + text : text + space;
  };
  return lines.map((line) => `${line.map(pad).join('  ').trimEnd()}\n`).join('');
}
