/** The time and the entities of some systems, over the last seconds. */

/** @import {SystemRow} from './types.js' */
import {Chart, colour} from './chart.js';
import {count, duration} from './format.js';
import {h} from './libraries.js';

export const LINE_COLOURS = ['#4c8dff', '#f59e0b', '#22b573', '#e5578f', '#9b7bff', '#21b8cf'];

/** @param {{systems: SystemRow[], measure: 'micros' | 'entities', periodSeconds: number}} props */
export function SystemChart({systems, measure, periodSeconds}) {
  const format = measure === 'micros' ? duration : count;
  const periods = systems[0]?.series[measure].length ?? 1;
  const secondsAgo = (period) => (period - periods + 1) * periodSeconds;
  const axis = (formatter) => ({
    type: 'value',
    axisLabel: {color: colour('muted'), formatter},
    axisLine: {show: false},
    axisTick: {show: false},
    splitLine: {lineStyle: {color: colour('line')}},
  });
  const option = {
    grid: {left: 64, right: 20, top: 14, bottom: 28},
    tooltip: {trigger: 'axis', renderMode: 'richText', confine: true, valueFormatter: (value) => format(value ?? 0)},
    xAxis: {...axis((seconds) => (seconds ? `${seconds} s` : 'now')), min: secondsAgo(0), max: 0},
    yAxis: {...axis(format), splitNumber: 4, minInterval: measure === 'entities' ? 1 : 0},
    series: systems.map(({name, series}, place) => ({
      type: 'line',
      name,
      color: LINE_COLOURS[place],
      symbol: 'circle',
      symbolSize: 3,
      lineStyle: {width: 1.5},
      data: series[measure].map((value, period) => [secondsAgo(period), value]),
    })),
  };
  return h(Chart, {option, height: 170, label: 'A chart of the table of systems over the last seconds'});
}
