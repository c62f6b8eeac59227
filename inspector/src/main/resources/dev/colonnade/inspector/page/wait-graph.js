/** The graph of what waits for what. Systems side by side may overlap. */

/** @import {SystemRow} from './types.js' */
import {Chart, colour} from './chart.js';
import {mean} from './format.js';
import {h} from './libraries.js';

const MOST_ABREAST = 4;
const ROW_PIXELS = 70;
const NODE_PIXELS = 26;

/**
 * Puts each system in the first row that is below all that it waits for, and has room.
 * @param {SystemRow[]} systems @returns {number[][]} the places of the systems in each row
 */
function arrange(systems) {
  const rows = [];
  const rowOf = [];
  systems.forEach(({after}, place) => {
    let row = Math.max(-1, ...after.map((earlier) => rowOf[earlier])) + 1;
    while (rows[row]?.length === MOST_ABREAST) row++;
    (rows[row] ??= []).push(place);
    rowOf[place] = row;
  });
  // Fewer arrows cross if each system lies under those that it waits for.
  const across = [];
  const pull = (place) => mean(systems[place].after.map((earlier) => across[earlier]));
  for (const row of rows) {
    row.sort((a, b) => pull(a) - pull(b));
    row.forEach((place, column) => across[place] = (column + 0.5) / row.length);
  }
  return rows;
}

/** @param {{systems: SystemRow[]}} props */
export function WaitGraph({systems}) {
  const rows = arrange(systems);
  const rowOf = (place) => rows.findIndex((row) => row.includes(place));
  const nodes = systems.map(({name, enabled}, place) => {
    const row = rows[rowOf(place)];
    return {
      id: String(place),
      value: [(row.indexOf(place) + 0.5) / row.length, rowOf(place) + 0.5],
      label: {formatter: () => name},
      itemStyle: {opacity: enabled ? 1 : 0.35},
    };
  });
  const links = systems.flatMap(({after, reasons}, place) => after.map((earlier, i) => ({
    source: String(earlier),
    target: String(place),
    label: {formatter: () => reasons[i] ?? ''},
    // A long arrow bends outwards, round the rows that it passes.
    lineStyle: {curveness: rowOf(place) - rowOf(earlier) > 1 ? 0.25 * (nodes[earlier].value[0] < 0.5 ? -1 : 1) : 0},
  })));
  const option = {
    grid: {left: 0, right: 0, top: 0, bottom: 0},
    xAxis: {show: false, min: 0, max: 1},
    yAxis: {show: false, min: 0, max: rows.length, inverse: true},
    series: [{
      type: 'graph',
      coordinateSystem: 'cartesian2d',
      nodes,
      links,
      symbolSize: NODE_PIXELS,
      itemStyle: {color: 'transparent'},
      label: {
        show: true, color: colour('text'), fontSize: 12, padding: [5, 8], borderRadius: 5, borderWidth: 1,
        backgroundColor: colour('chosen'), borderColor: colour('accent'),
      },
      lineStyle: {color: colour('muted'), opacity: 0.7},
      edgeSymbol: ['none', 'arrow'],
      edgeSymbolSize: 7,
      edgeLabel: {
        show: true, position: 'insideMiddle', rotate: 0, color: colour('warning'), fontSize: 11, opacity: 1,
        backgroundColor: colour('surface'), padding: [1, 3],
      },
      labelLayout: ({dataType}) => (dataType === 'edge' ? {rotate: 0} : {}),
      emphasis: {focus: 'adjacency'},
    }],
  };
  return h(Chart, {option, height: rows.length * ROW_PIXELS, label: 'A graph of the waits that the table of systems lists'});
}
