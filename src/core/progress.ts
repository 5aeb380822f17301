/** Long loops call this often with the share done, from 0 to 1. It is cheap, and throws to cancel the work. */
export type Progress = (done: number) => void;
