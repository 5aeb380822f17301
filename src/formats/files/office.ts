import { unzipSync, type Unzipped } from 'fflate';
import { InputError } from '../../core/errors';
import { limitOf, LIMITS, mostUnpacked, UNPACKS_TOO_FAR } from '../../core/limits';

/**
 * The XML parts of a workbook or a Word document. A part gets no more memory than the size that it states,
 * so a false size only cuts it short.
 */
export function unpackXmlParts(bytes: Uint8Array, keepAlive: () => void = () => {}): Unzipped {
  let [packed, unpacked] = [0, 0];
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      keepAlive();
      if (!/\.(xml|rels)$/.test(name)) return false;
      // Parts that overlap add up to more than the file.
      if ((unpacked += originalSize) > mostUnpacked(bytes.length) || (packed += size) > bytes.length)
        throw new InputError(`The file ${UNPACKS_TOO_FAR}.`);
      if (unpacked > LIMITS.officeBytes)
        throw new InputError(`The file unpacks to more than ${limitOf(LIMITS.officeBytes, 'bytes')}.`);
      return true;
    },
  });
}
