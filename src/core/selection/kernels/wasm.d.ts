/** Compiled by scripts/assemblyscript-plugin.ts. */
declare module '*.as.ts?wasm' {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}
