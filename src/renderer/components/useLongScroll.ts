import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

/** Chromium lays out nothing past 2²⁵ of the display's pixels, and may use six of those to one of ours. */
const TALLEST = 4_000_000;
/** This much of each end of a list scrolls unshifted, so that a wheel reaches the end without a jump. */
const END = 100_000;

/** In pixels of the whole list. */
export interface Viewport {
  top: number;
  height: number;
}

interface LongScroll {
  /** What is laid out is this much shorter than the list. */
  excess: number;
  /** Rows are to be drawn this far above their place in the list. */
  shift: number;
  scrollTo(to: (now: Viewport) => number): void;
}

/**
 * Scrolls a list of any `length`. Where it is too long to lay out, the scroll bar stands for the whole of it,
 * while a wheel still moves it pixel for pixel.
 */
export function useLongScroll(
  scroller: RefObject<HTMLElement | null>,
  length: number,
  onView: (viewport: Viewport) => void,
): LongScroll {
  const excess = Math.max(0, length - TALLEST);
  const [shift, setShift] = useState(0);
  const last = useRef({ scrollTop: 0, shift: 0 });

  const shiftAt = (place: number, range: number): number =>
    excess && Math.round(excess * Math.max(0, Math.min(1, (place - END) / (range - 2 * END))));

  function report({ scrollTop, clientHeight }: HTMLElement, next: number): void {
    last.current = { scrollTop, shift: next };
    setShift(next);
    onView({ top: scrollTop + next, height: clientHeight });
  }

  function scrollTo(to: (now: Viewport) => number): void {
    const element = scroller.current;
    if (!element) return;
    const top = to({ top: element.scrollTop + last.current.shift, height: element.clientHeight });
    const next = shiftAt(top, length - element.clientHeight);
    element.scrollTo({ top: top - next });
    report(element, next);
  }

  const follow = useEffectEvent((element: HTMLElement) => {
    const { scrollTop, clientHeight } = element;
    const range = TALLEST - clientHeight;
    const isLeap = Math.abs(scrollTop - last.current.scrollTop) > 2 * clientHeight;
    const isAtEnd = scrollTop < 1 || scrollTop > range - 1;
    report(element, isLeap || isAtEnd ? shiftAt(scrollTop, range) : last.current.shift);
  });
  /** Brings the scroll bar back into line with the rows, which stay where they are. */
  const realign = useEffectEvent(() => (excess || last.current.shift) && scrollTo(({ top }) => top));

  useLayoutEffect(() => void realign(), [excess]);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const listening = new AbortController();
    const observer = new ResizeObserver(() => follow(element));
    follow(element);
    observer.observe(element);
    element.addEventListener('scroll', () => flushSync(() => follow(element)), { signal: listening.signal });
    element.addEventListener('scrollend', () => flushSync(realign), { signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [scroller]);

  return { excess, shift, scrollTo };
}
