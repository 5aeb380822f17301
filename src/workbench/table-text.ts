/** For the tables that the command line prints. This loads neither the project nor the pool. */
export { BYTE_ORDER_MARK, csvPieces, jsonLinesPieces, writeDelimited } from '../formats/tables/table-writers';
