/** For the files that main makes itself. This loads neither the project nor the pool. */
export { writeWhole } from '../formats/write-whole';
