/** For the tables that the command line prints. This loads neither the project nor the pool. */
export { csvPieces, jsonLinesPieces, writeDelimited } from '../formats/tables/table-writers';
