/** The shapes of the server's answers. Each mirrors the Java record of the same name. */

/** @typedef {Record<string, string | number | string[] | undefined>} Parameters */
/** @typedef {{name: string, paused: boolean, tick: string, stepsPerSecond: number}} ScheduleStatus */
/** @typedef {{name: string, entities: number, schedules: ScheduleStatus[]}} Status */
/** @typedef {{name: string, fields: string[], template: string}} ComponentKind */
/** @typedef {{id: string, caption: string, components: string[], value: string, children: number}} Hit */
/** @typedef {{total: number, offset: number, hits: Hit[]}} Page */
/**
 * @typedef {object} ValueNode
 * @property {string} label
 * @property {boolean} labelIsEntity
 * @property {string} type
 * @property {'SCALAR' | 'ENTITY' | 'NULL' | 'FIELDS' | 'ITEMS' | 'ENTRIES' | 'OPAQUE' | 'CUT'} form
 * @property {string} text
 * @property {string[]} choices
 * @property {number} size
 * @property {ValueNode[]} parts
 */
/** @typedef {{id: string, component: string, path: string[]}} Place */
/** @typedef {{name: string, sparse: boolean, fields: ValueNode[]}} ComponentView */
/**
 * @typedef {object} View
 * @property {string} id
 * @property {string} caption
 * @property {string} parent
 * @property {number} childCount
 * @property {string[]} children
 * @property {ComponentView[]} components
 * @property {number} referrerCount
 * @property {{entity: string, field: string}[]} referrers
 */
/** @typedef {{schedule: string, system: string, obstacles: string[], provisos: string[]}} Visit */
/**
 * @typedef {object} SystemRow
 * @property {number} number
 * @property {string} name
 * @property {boolean} enabled
 * @property {number[]} after
 * @property {string[]} reasons
 * @property {{micros: ?number[], entities: ?number[]}} series
 */
/** @typedef {{components: string[], entities: number, bytes: number}} ArchetypeView */
/**
 * @typedef {object} Report
 * @property {string} schedule
 * @property {number} capacity
 * @property {number} firstFrame
 * @property {string[]} ticks
 * @property {number} position
 * @property {number} version
 * @property {string} failure
 * @property {string[]} obstacles
 */
/** @typedef {{screen: string, subject: string, query: URLSearchParams}} Route */

export {};
