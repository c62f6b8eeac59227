/** The controls, on every screen, that choose a schedule and pause or step it. */

/** @import {Parameters, ScheduleStatus} from './types.js' */
import {h} from './libraries.js';
import {changeQuery} from './route.js';

/**
 * @param {object} props
 * @param {ScheduleStatus[]} props.schedules
 * @param {ScheduleStatus} props.schedule the chosen one
 * @param {(name: string, parameters: Parameters) => void} props.send
 */
export function PlaybackButtons({schedules, schedule, send}) {
  const target = {schedule: schedule.name};
  return h('div', {class: `row playback ${schedule.paused ? 'paused' : ''}`},
      h('select', {'aria-label': 'Schedule', value: schedule.name, onChange: (event) => changeQuery({schedule: event.target.value})},
          schedules.map(({name, paused}) => h('option', {value: name}, paused ? `${name} (paused)` : name))),
      h('button', {id: 'pause', onClick: () => send(schedule.paused ? 'resume' : 'pause', target)},
          schedule.paused ? 'Resume' : 'Pause', h('kbd', null, 'p')),
      h('button', {id: 'step', onClick: () => send('step', target)}, 'Step', h('kbd', null, '.')),
      h('span', {class: 'tick'}, `step ${schedule.tick}`));
}
