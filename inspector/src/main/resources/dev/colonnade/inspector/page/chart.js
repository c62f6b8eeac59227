/** Holds an ECharts chart. It draws on a canvas, so names from the world never become markup. */

import {echarts, h, useEffect, useRef} from './libraries.js';

/** @param {string} name a custom property of base.css @returns {string} */
export function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** @param {{option: object, height: number, label: string}} props */
export function Chart({option, height, label}) {
  const element = useRef(null);
  useEffect(() => {
    const chart = echarts.init(element.current);
    const observer = new ResizeObserver(() => chart.resize());
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      chart.dispose();
    };
  }, []);
  useEffect(() => {
    const textStyle = {fontFamily: getComputedStyle(document.body).fontFamily};
    echarts.getInstanceByDom(element.current).setOption({animation: false, textStyle, ...option}, {replaceMerge: 'series'});
  }, [JSON.stringify(option)]);
  return h('div', {ref: element, role: 'img', 'aria-label': label, style: {height: `${height}px`}});
}
