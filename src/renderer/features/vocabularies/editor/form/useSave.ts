import { useQueryClient } from '@tanstack/react-query';
import type { EditInput } from '../../../../../contract/edits';
import type { EditResult } from '../../../../../contract/vocabulary';
import { useDesk } from '../desk';

/** Makes edits, and resolves once the form has them. It does not wait for slower panels, as `edit` would. */
export function useSave(): (edits: EditInput[]) => Promise<EditResult> {
  const { outline } = useDesk();
  const client = useQueryClient();
  return async (edits) => {
    const result = await outline.edit(edits);
    await client.refetchQueries({ queryKey: ['vocabulary.read'], type: 'active' }, { cancelRefetch: false });
    // A query tells its components on a timer.
    await new Promise((resolve) => setTimeout(resolve));
    return result;
  };
}
