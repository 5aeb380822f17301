import type { Statement } from 'better-sqlite3';
import type { Connection } from './project-file';

/** A store holds the SQL for one subject. Its statements are prepared on first use. */
export class Store {
  private readonly db: Connection;
  private readonly statements = new Map<string, Statement>();

  constructor(db: Connection) {
    this.db = db;
  }

  protected sql<Row = unknown>(source: string): Statement<unknown[], Row> {
    let statement = this.statements.get(source);
    if (!statement) this.statements.set(source, (statement = this.db.prepare(source)));
    return statement as Statement<unknown[], Row>;
  }
}
