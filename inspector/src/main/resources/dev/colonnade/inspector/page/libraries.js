/** The libraries that index.html loads as plain scripts. */

export const {h, render, Fragment} = globalThis.preact;
export const {useState, useEffect, useRef} = globalThis.preactHooks;
export const {echarts} = globalThis;
