/** For the files that main and the command line make themselves. This loads neither the project nor the pool. */
export { csvPieces, jsonLinesPieces, writeDelimited } from '../formats/tables/table-writers';
export { writeWhole } from '../formats/write-whole';
export { spareProject } from './results/spare-project';
