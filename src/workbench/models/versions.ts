import { InputError } from '../../core/errors';

/** Refuses a model whose method has since changed what it learns. */
export function requireVersion(name: string, trainedWith: number, current: number): void {
  if (trainedWith === current) return;
  throw new InputError(
    trainedWith > current
      ? `The model “${name}” was trained by a newer Headword. Update this one, or train the model again.`
      : `The model “${name}” was trained by an older Headword, whose method has since changed. Train it again.`,
  );
}
