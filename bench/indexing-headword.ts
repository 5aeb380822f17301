import { copyFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileOf, parseLines, type IndexingSet, type Suggested } from './indexing-sets';
import { measureCommand } from './measuring';

/** Headword's commands on one project, each in a fresh process. */
export class Headword {
  /** Of the hungriest command so far. */
  megabytes = 0;
  private readonly project: string;
  private readonly set: IndexingSet;

  constructor(project: string, set: IndexingSet) {
    this.project = project;
    this.set = set;
  }

  copy(project: string): Headword {
    copyFileSync(this.project, project);
    return new Headword(project, this.set);
  }

  async loadVocabulary(): Promise<void> {
    const { vocabulary, language } = this.set;
    await this.command(
      'vocabulary',
      'import',
      fileOf(this.set, vocabulary),
      '--name=v',
      `--language=${language}`,
    );
  }

  async import(corpus: string, file: string = fileOf(this.set, `${corpus}.jsonl.gz`)): Promise<void> {
    await this.command('import', file, `--corpus=${corpus}`, `--language=${this.set.language}`);
  }

  /** The model takes its method's name. */
  async train(method: string): Promise<void> {
    await this.command('train', 'train', '--vocabulary=v', `--method=${method}`, `--model=${method}`);
  }

  async index(method: string): Promise<Suggested[]> {
    const suggesting = method === 'labels' ? '--vocabulary=v' : `--model=${method}`;
    return parseLines(await this.command('index', 'test', suggesting, '--format=jsonl'));
  }

  /** From raw text, as Annif does it: the documents do not go into the project. */
  async indexFile(method: string): Promise<Suggested[]> {
    const file = fileOf(this.set, 'test.jsonl.gz');
    const args = [`--model=${method}`, `--language=${this.set.language}`, '--format=jsonl'];
    return parseLines(await this.run('index', file, `--from=${this.project}`, ...args));
  }

  command(...args: string[]): Promise<string> {
    return this.run(...args, `--project=${this.project}`);
  }

  private async run(...args: string[]): Promise<string> {
    const { stdout, megabytes } = await measureCommand(...args, `--workers=${availableParallelism()}`);
    this.megabytes = Math.max(this.megabytes, megabytes);
    return stdout;
  }
}
