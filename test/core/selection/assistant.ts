// A worker thread that assists, and then says how many tickets it claimed.
import { parentPort } from 'node:worker_threads';
import { assist, type SharedWork } from '../../../src/core/selection/assist';
import { Control } from '../../../src/core/selection/tickets';

let claims = 0;
const { compareExchange } = Atomics;
Atomics.compareExchange = ((array: Int32Array, place: number, expected: number, next: number) => {
  const found = compareExchange(array, place, expected, next);
  if (place === Control.claimed && found === expected) claims++;
  return found;
}) as typeof compareExchange;

parentPort!.on('message', (work: SharedWork) => {
  claims = 0;
  assist(work);
  parentPort!.postMessage(claims);
});
