import { enableCompileCache } from 'node:module';

// Every thread compiles the same code for every command. Threads find the cache through the environment.
const { directory } = enableCompileCache();
if (directory) process.env.NODE_COMPILE_CACHE = directory;
await import('./program');
