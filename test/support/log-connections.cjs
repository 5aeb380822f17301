// Preloaded with --require, in every thread: notes each use of the network in the file that CONNECTIONS_LOG names.
/* global process */
const { appendFileSync } = process.getBuiltinModule('node:fs');
const { isMainThread } = process.getBuiltinModule('node:worker_threads');
const [net, dgram, dns] = ['net', 'dgram', 'dns'].map((name) => process.getBuiltinModule(name));

const note = (line) => appendFileSync(process.env.CONNECTIONS_LOG, `${line}\n`);
note(isMainThread ? 'watching a process' : 'watching a thread');

for (const [owner, name] of [
  [net.Socket.prototype, 'connect'],
  [dgram.Socket.prototype, 'send'],
  [dns, 'lookup'],
  [dns.promises, 'lookup'],
]) {
  const original = owner[name];
  owner[name] = function (...args) {
    note(name);
    return original.apply(this, args);
  };
}
