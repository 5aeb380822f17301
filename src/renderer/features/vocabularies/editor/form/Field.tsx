import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../../../../bridge/call';
import { Button, IconButton } from '../../../../components/Button';
import { formatCount } from '../../../../components/format';

interface Props {
  title: string;
  onAdd?: () => void;
  refusal?: string | null;
  children: ReactNode;
}

export function Field({ title, onAdd, refusal, children }: Props): ReactNode {
  return (
    <div className="form-field" role="group" aria-label={title}>
      <div className="form-title">
        <span>{title}</span>
        {onAdd && <IconButton icon={Plus} label={`Add ${title.toLowerCase()}`} onPress={onAdd} />}
      </div>
      <div className="form-values">
        {children}
        <Refusal>{refusal}</Refusal>
      </div>
    </div>
  );
}

export function Refusal({ children }: { children: ReactNode }): ReactNode {
  return (
    children && (
      <p className="refusal" role="alert">
        {children}
      </p>
    )
  );
}

/** Gives the reason for the last refusal, and a function that tells whether some work was done. */
export function useRefusal(): [string | null, (work: Promise<unknown>) => Promise<boolean>] {
  const [refusal, setRefusal] = useState<string | null>(null);
  const attempt = async (work: Promise<unknown>): Promise<boolean> => {
    setRefusal(null);
    try {
      await work;
      return true;
    } catch (error) {
      setRefusal(messageOf(error));
      return false;
    }
  };
  return [refusal, attempt];
}

const AT_A_TIME = 200;

/** How many of `held` rows to draw, the button that draws more, and a function that does the same. */
export function useFold(held: number, atFirst: number, total = held): [number, ReactNode, () => void] {
  const [most, setMost] = useState(atFirst);
  // A button in place of one or two rows would save nothing.
  const shown = held <= most + 2 ? held : most;
  const unfold = (): void => setMost(most + AT_A_TIME);
  const more =
    shown < held ? (
      <Button variant="link" className="more" onPress={unfold}>
        {formatCount(total - shown)} more
      </Button>
    ) : (
      total > held && <small>And {formatCount(total - held)} more, which are not listed here.</small>
    );
  return [shown, more, unfold];
}
