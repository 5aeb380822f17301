import { InputError } from '../core/errors';
import { Store } from './store';

export interface ModelHeading<Description> {
  id: number;
  name: string;
  /** Null for a model of keyphrases. */
  vocabulary: number | null;
  description: Description;
}

const HEADING = 'id, name, vocabulary, description';

const fromRow = <Description>(row: ModelHeading<string>): ModelHeading<Description> => ({
  ...row,
  description: JSON.parse(row.description),
});

/** Trained models. What their descriptions hold is the workbench's business. */
export class Models extends Store {
  all<Description>(): ModelHeading<Description>[] {
    return this.sql<ModelHeading<string>>(`SELECT ${HEADING} FROM model ORDER BY name`)
      .all()
      .map(fromRow<Description>);
  }

  heading<Description>(id: number): ModelHeading<Description> {
    return fromRow(this.row<ModelHeading<string>>(HEADING, id));
  }

  training<Training>(id: number): Training {
    return JSON.parse(this.row<{ training: string }>('training', id).training);
  }

  learned(id: number): Uint8Array {
    return this.row<{ learned: Buffer }>('learned', id).learned;
  }

  /** Takes the place, and the id, of a model with the same name. */
  save(
    { name, vocabulary, description }: Omit<ModelHeading<unknown>, 'id'>,
    training: unknown,
    learned: Uint8Array,
  ): number {
    return this.sql<number>(
      `INSERT INTO model (name, vocabulary, description, training, learned) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET vocabulary = excluded.vocabulary, description = excluded.description,
         training = excluded.training, learned = excluded.learned
       RETURNING id`,
    )
      .pluck()
      .get(name, vocabulary, JSON.stringify(description), JSON.stringify(training), learned) as number;
  }

  idOf(name: string): number | undefined {
    return this.sql<number>('SELECT id FROM model WHERE name = ?').pluck().get(name);
  }

  rename(id: number, name: string): void {
    this.sql('UPDATE model SET name = ? WHERE id = ?').run(name, id);
  }

  rewriteDescriptions(rewrite: (json: string) => string): void {
    for (const { id, description } of this.sql<ModelHeading<string>>(`SELECT ${HEADING} FROM model`).all())
      this.sql('UPDATE model SET description = ? WHERE id = ?').run(rewrite(description), id);
  }

  /** Those made in bulk are left out, since no one has looked at them. */
  decisionsSince(vocabulary: number, moment: string): number {
    const query = 'SELECT count(*) FROM decision WHERE vocabulary = ? AND at > ? AND NOT in_bulk';
    return this.sql<number>(query).pluck().get(vocabulary, moment) ?? 0;
  }

  delete(id: number): void {
    this.sql('DELETE FROM model WHERE id = ?').run(id);
  }

  private row<Row>(columns: string, id: number): Row {
    const row = this.sql<Row>(`SELECT ${columns} FROM model WHERE id = ?`).get(id);
    if (!row) throw new InputError('That model is no longer in the project.');
    return row;
  }
}
