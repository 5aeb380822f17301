import { openForWriting, type Connection } from './project-file';

/** All that suggesting subjects or keyphrases reads, apart from the documents. */
const BORROWED = {
  vocabulary: '',
  graph_page: '',
  vocabulary_record: '',
  model: '',
  cached_vector: '',
  setting: "WHERE name = 'stop-list'",
};

/** Copies another project's vocabularies and models into an empty project. */
export function borrow(db: Connection, lender: string): void {
  // This checks the file, and brings its tables up to the borrower's format.
  openForWriting(lender, false).close();
  db.prepare('ATTACH ? AS lender').run(lender);
  db.transaction(() => {
    for (const [table, where] of Object.entries(BORROWED))
      db.exec(`INSERT INTO main.${table} SELECT * FROM lender.${table} ${where}`);
  })();
  db.exec('DETACH lender');
}
