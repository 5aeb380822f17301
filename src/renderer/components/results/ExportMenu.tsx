import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionMenu, type Action } from '../ActionMenu';
import { Button, IconButton } from '../Button';
import { useExportCommand } from './useExportCommand';
import { useExports, type Exportable } from './useExports';

interface Props extends Exportable {
  /** Makes the button a small icon with this name. Without it, this is the screen's own, which File → Export opens. */
  label?: string;
  isDisabled?: boolean;
  more?: Action[];
}

/** Every table and chart leaves through this menu. */
export function ExportMenu({ label, isDisabled = false, more = [], ...exportable }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const sections = useExports(exportable);
  useExportCommand(!label && !isDisabled, () => setOpen(true));

  return (
    <ActionMenu
      label={label ?? 'Export'}
      placement="bottom end"
      sections={[...sections, more]}
      isOpen={isOpen}
      onOpenChange={setOpen}
      trigger={
        label ? (
          <IconButton icon={Download} label={label} isDisabled={isDisabled} />
        ) : (
          <Button icon={Download} className="steady" aria-label="Export" isDisabled={isDisabled}>
            <span className="wide-only">Export</span>
          </Button>
        )
      }
    />
  );
}
