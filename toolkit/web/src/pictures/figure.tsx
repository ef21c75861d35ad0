// A drawing on the page, at the width that there is. The pointer and the arrow keys read its items.
import type { JSX, RefObject } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CurrentTheme } from "../parts/theme";
import { type Draw, type Drawing, font, palettes } from "./drawing";

/** A drawing that is wider than the page shrinks this far, and beyond that it is scrolled. */
const leastScale = 0.7;

const steps = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** The last width that an element had while it was shown, or 0. */
export function useWidth(): [RefObject<HTMLDivElement>, number] {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth((last) => (element.current?.clientWidth ?? 0) || last);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, width];
}

function Sheet({ drawing, room, label }: { drawing: Drawing; room: number; label: string }): JSX.Element {
  const { ink } = palettes[useContext(CurrentTheme)];
  const [pointed, setPointed] = useState<{ drawing: Drawing; item?: number }>();
  const item = pointed?.drawing === drawing ? pointed.item : undefined;
  const point = (at?: number) => setPointed({ drawing, item: at });
  const scale = Math.max(leastScale, Math.min(1, room / drawing.width));

  const onPointer = (event: JSX.TargetedPointerEvent<SVGSVGElement>) => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    point(drawing.itemAt((event.clientX - left) / scale, (event.clientY - top) / scale));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = steps.get(event.key);
    if (event.key === "Escape") point();
    if (!step || drawing.items === 0) return;
    event.preventDefault();
    point(item === undefined ? 0 : drawing.step(item, step[0], step[1]));
  };

  const box = item === undefined ? undefined : drawing.boxOf(item);
  return (
    <>
      <div class="sheet" role="img" tabIndex={0} aria-label={label} onKeyDown={onKeyDown} onBlur={() => point()}>
        <svg
          viewBox={[0, 0, drawing.width, drawing.height].join(" ")}
          width={drawing.width * scale}
          height={drawing.height * scale}
          {...font}
          onPointerMove={onPointer}
          onPointerDown={onPointer}
          onPointerLeave={(event) => {
            if (event.pointerType === "mouse") point();
          }}
        >
          {useMemo(
            () => (
              <g>{drawing.body}</g>
            ),
            [drawing],
          )}
          {box && (
            <rect
              x={box.x - 1}
              y={box.y - 1}
              width={box.width + 2}
              height={box.height + 2}
              rx={2}
              fill="none"
              stroke={ink}
              stroke-width={2}
            />
          )}
        </svg>
      </div>
      <p class={item === undefined ? "readout aside" : "readout pointed"} aria-live="polite">
        {item === undefined
          ? "Point at the picture, or give it the focus and use the arrow keys."
          : drawing.wordsOf(item)}
      </p>
    </>
  );
}

export function Figure({ draw, label }: { draw: Draw; label: string }): JSX.Element {
  const [element, width] = useWidth();
  const palette = palettes[useContext(CurrentTheme)];
  const drawing = useMemo(() => width > 0 && draw(width, palette), [draw, width, palette]);
  return <div ref={element}>{drawing && <Sheet drawing={drawing} room={width} label={label} />}</div>;
}
