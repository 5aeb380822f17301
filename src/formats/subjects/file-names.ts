/** At four bytes a character, this leaves room for a number and an extension in 255 bytes. */
const LONGEST_NAME = 60;
const WINDOWS_DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i;

/** Names for ids that are safe on any system, and distinct even where letter case is ignored. */
export class FileNames {
  private readonly uses = new Map<string, number>();

  for(id: string): string {
    const plain = id.normalize().replace(/[^\p{L}\p{M}\p{Nd}_.-]+|^[.-]/gu, '_');
    const stem = [...plain].slice(0, LONGEST_NAME).join('').replace(WINDOWS_DEVICE, '_') || '_';
    const key = stem.toLowerCase().toUpperCase().normalize('NFKC');
    const use = (this.uses.get(key) ?? 0) + 1;
    this.uses.set(key, use);
    // No stem has a tilde, so a numbered name is never another's.
    return use === 1 ? stem : `${stem}~${use}`;
  }
}
