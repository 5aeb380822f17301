import type { ReactNode } from 'react';
import { Button } from '../../components/Button';

interface Props {
  sides: { name: string; detail: string; hasPassages: boolean }[];
  shown: number;
  onShow: (side: number) => void;
}

/** How each side uses a term, and whose passages are on show. */
export function SideChoice({ sides, shown, onShow }: Props): ReactNode {
  return (
    <div className="columns side-choice" role="group" aria-label="Whose passages to show">
      {sides.map(({ name, detail, hasPassages }, side) => (
        <Button
          key={side}
          className={`two-line side-${side}`}
          aria-current={side === shown}
          isDisabled={!hasPassages}
          onPress={() => onShow(side)}
        >
          <strong className="clip" title={name}>
            {name}
          </strong>
          <small>{detail}</small>
        </Button>
      ))}
    </div>
  );
}
