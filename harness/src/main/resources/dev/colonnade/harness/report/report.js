// Draws each element's data-chart with ECharts. Names reach the page only as SVG text.
(() => {
  const COLOURS = ['#1d6fd1', '#e8871e', '#2f9e6b', '#8a5cc7'];
  const INK = '#1c2430';
  const WIDEST_LINEAR_RANGE = 60;
  const distinct = values => [...new Set(values)];
  const number = value => value.toLocaleString('en', {maximumSignificantDigits: 3});

  function valueAxis(chart, log) {
    const axis = {
      type: log ? 'log' : 'value',
      name: chart.title + (log ? ' (log scale)' : ''),
      nameLocation: 'middle',
      nameGap: 28,
      axisLabel: {formatter: number},
    };
    if (log) {
      const values = chart.marks.flatMap(mark => [mark.value, mark.target]).filter(v => v > 0);
      if (chart.kind === 'RATIOS') values.push(0.9);
      axis.min = 10 ** Math.floor(Math.log10(Math.min(...values)));
      axis.max = 10 ** Math.ceil(Math.log10(Math.max(...values) * 1.05));
    }
    return axis;
  }

  // A mark's error bar, cut off where it leaves the axis.
  const interval = (mark, axis) => [
    Math.max(mark.value - mark.error, axis.min || 0),
    Math.min(mark.value + mark.error, axis.max || Infinity),
  ];

  const line = ([x1, y1], [x2, y2], stroke, lineWidth) =>
      ({type: 'line', shape: {x1, y1, x2, y2}, style: {stroke, lineWidth}});

  // One row per category. Bars need a zero, so on a log scale they become dots.
  function rows(chart, categories, names, log) {
    const axis = valueAxis(chart, log);
    const thickness = log ? 9 : categories.length <= 3 ? 22 : 13;
    const series = names.map((name, index) => {
      const marks = chart.marks.filter(mark => mark.series === name && (!log || mark.value > 0));
      const fill = COLOURS[index % COLOURS.length];
      const shift = (index - (names.length - 1) / 2) * (thickness + 1);
      const renderItem = ({dataIndex}, api) => {
        const mark = marks[dataIndex];
        const at = (value, dy = shift) => {
          const [x, y] = api.coord([value, categories.indexOf(mark.category)]);
          return [x, y + dy];
        };
        const [low, high] = interval(mark, axis).map(value => at(value));
        const [x, y] = at(mark.value);
        const left = log ? 0 : at(0)[0];
        const width = Math.max(1, x - left);
        const children = [
          log ? {type: 'circle', shape: {cx: x, cy: y, r: 4.5}, style: {fill}}
              : {type: 'rect', shape: {x: left, y: y - thickness / 2, width, height: thickness}, style: {fill}},
          line(low, high, log ? fill : INK, 1.5),
          {type: 'text', style: {
            x: Math.max(high[0], x + 4) + 4, y, text: number(mark.value),
            verticalAlign: 'middle', fill: INK, fontSize: 10,
          }},
        ];
        if (mark.target) children.push(line(at(mark.target, -11), at(mark.target, 11), '#b3261e', 2));
        return {type: 'group', children};
      };
      return {
        name, type: 'custom', renderItem, encode: {x: [0, 1], y: 2},
        data: marks.map(mark => [...interval(mark, axis), categories.indexOf(mark.category)]),
      };
    });
    if (chart.kind === 'RATIOS') {
      series.push({
        name: 'must reach', type: 'scatter', data: [], symbol: 'rect', itemStyle: {color: '#b3261e'},
        markLine: {symbol: 'none', label: {show: false}, lineStyle: {color: INK}, data: [{xAxis: 1}]},
      });
    }
    return {
      height: 85 + categories.length * (names.length * (thickness + 1) + 10),
      xAxis: axis,
      yAxis: {
        type: 'category', data: categories, inverse: true, axisTick: {show: false},
        axisLabel: {interval: 0, color: INK}, splitArea: {show: log, interval: 0},
      },
      series,
    };
  }

  function lines(chart, categories, names, log) {
    const axis = {...valueAxis(chart, log), nameLocation: 'end', nameGap: 14, nameTextStyle: {align: 'left'}};
    const series = names.flatMap((name, index) => {
      const marks = chart.marks.filter(mark => mark.series === name && (!log || mark.value > 0));
      const itemStyle = {color: COLOURS[index % COLOURS.length]};
      const renderItem = (_, api) => line(
          api.coord([api.value(0), api.value(1)]), api.coord([api.value(0), api.value(2)]), itemStyle.color, 1.5);
      const place = mark => categories.indexOf(mark.category);
      return [
        {name, type: 'line', itemStyle, symbol: 'circle', symbolSize: 8, data: marks.map(mark => [place(mark), mark.value])},
        {name, type: 'custom', itemStyle, renderItem, encode: {x: 0, y: [1, 2]},
          data: marks.map(mark => [place(mark), ...interval(mark, axis)])},
      ];
    });
    return {
      height: 300,
      xAxis: {type: 'category', data: categories, name: chart.axis, nameLocation: 'middle', nameGap: 28},
      yAxis: axis,
      series,
    };
  }

  for (const element of document.querySelectorAll('[data-chart]')) {
    const chart = JSON.parse(element.dataset.chart);
    const values = chart.marks.map(mark => mark.value).filter(value => value > 0);
    const log = chart.kind === 'RATIOS' || Math.max(...values) / Math.min(...values) > WIDEST_LINEAR_RANGE;
    const categories = distinct(chart.marks.map(mark => mark.category));
    const names = distinct(chart.marks.map(mark => mark.series));
    const {height, ...option} = (chart.kind === 'LINES' ? lines : rows)(chart, categories, names, log);
    element.style.height = `${height}px`;
    const view = echarts.init(element, null, {renderer: 'svg'});
    view.setOption({
      animation: false,
      color: COLOURS,
      legend: {right: 0, icon: 'roundRect', itemWidth: 12, itemHeight: 12, selectedMode: false},
      grid: {left: 16, right: 44, top: chart.kind === 'LINES' ? 44 : 28, bottom: 28, containLabel: true},
      ...option,
    });
    addEventListener('resize', () => view.resize());
  }
})();
