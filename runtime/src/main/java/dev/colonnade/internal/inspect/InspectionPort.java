package dev.colonnade.internal.inspect;

import dev.colonnade.internal.schedule.ScheduleControl;

/** All that the inspector module reaches of one world, on that world's thread and between steps. */
public record InspectionPort(
    String worldName,
    EntitySearch search,
    EntityViewer viewer,
    EntityEditor editor,
    StorageSurvey storage,
    ScheduleControl schedules,
    WorldCondition condition) {}
