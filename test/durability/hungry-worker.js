// The real worker, but for a training that takes ever more memory.
import runTask from '../../out/test/worker.js';

export default function run(call) {
  if (call.name !== 'trainModel') return runTask(call);
  for (let held = {}; held;) held = { held };
}
