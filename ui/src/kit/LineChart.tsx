import { useState } from "preact/hooks";
import { classes, type Tone, toneClass } from "./classes";
import "./chart.css";

interface Props {
  label: string;
  values: readonly number[];
  min?: number;
  max?: number;
  /** The level from which the area is filled; the bottom where there is none. */
  baseline?: number;
  current?: number;
  /** Makes the chart a slider, for pointer and keyboard. */
  onSelect?: (index: number) => void;
  marks?: readonly { index: number; tone?: Tone }[];
  /** The tooltip of a point. */
  describe?: (index: number) => string;
  /** Writes the top and bottom values at the side. */
  axis?: boolean;
  class?: string;
}

/** A small line chart of evenly spaced values. `--chart-height` sets its height. */
export function LineChart(props: Props) {
  const { label, values, baseline, current, onSelect, describe } = props;
  const [hovered, setHovered] = useState<number | null>(null);
  const [min, max] = rangeOf(props);
  const last = Math.max(values.length - 1, 1);
  const x = (index: number) => (100 * index) / last;
  const y = (value = min) => 100 - (100 * (value - min)) / (max - min);
  const at = (index: number) => ({ left: `${x(index)}%`, top: `${y(values[index])}%` });
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const floor = y(baseline);

  function point(event: PointerEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const index = Math.round(((event.clientX - box.left) / box.width) * last);
    setHovered(values[index] === undefined ? null : index);
  }

  return (
    <div class={classes("chart", props.class)}>
      {props.axis && (
        <div class="chart-axis" aria-hidden="true">
          <span>{max}</span>
          <span>{min}</span>
        </div>
      )}
      <div class="chart-plot" onPointerMove={point} onPointerLeave={() => setHovered(null)}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
          <polygon
            class="chart-area"
            points={`0,${floor} ${line} ${x(values.length - 1)},${floor}`}
          />
          <line class="chart-base" x1={0} x2={100} y1={floor} y2={floor} />
          {current !== undefined && (
            <line class="chart-current" x1={x(current)} x2={x(current)} y1={0} y2={100} />
          )}
          <polyline class="chart-line" points={line} />
        </svg>
        {props.marks?.map(({ index, tone }) => (
          <span key={index} class={classes("chart-dot", toneClass(tone))} style={at(index)} />
        ))}
        {hovered !== null && <span class="chart-dot" style={at(hovered)} />}
        {hovered !== null && describe && (
          <span class="chart-tip" style={{ left: `${x(hovered)}%`, translate: `-${x(hovered)}%` }}>
            {describe(hovered)}
          </span>
        )}
        {onSelect && (
          <input
            type="range"
            max={values.length - 1}
            value={current ?? 0}
            aria-label={label}
            aria-valuetext={describe?.(current ?? 0)}
            onInput={(event) => onSelect(event.currentTarget.valueAsNumber)}
          />
        )}
      </div>
    </div>
  );
}

/** The given bounds, or else round ones a little outside the values. */
function rangeOf({ values, min, max }: Props): [number, number] {
  const [low, high] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const step = 10 ** Math.floor(Math.log10(high - low || 10));
  return [min ?? (Math.ceil(low / step) - 1) * step, max ?? (Math.floor(high / step) + 1) * step];
}
