package dev.colonnade.processor.model;

import java.util.List;

/**
 * One schedule.
 *
 * @param name unique in its world
 */
public record ScheduleModel(
    Site site,
    String name,
    boolean takesDelta,
    List<SystemClassModel> classes,
    double fixedHz,
    int maxSteps,
    boolean mainThread) {}
