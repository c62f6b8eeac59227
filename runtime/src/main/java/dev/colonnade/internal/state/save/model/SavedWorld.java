package dev.colonnade.internal.state.save.model;

import java.util.List;

/**
 * All that a file says of a world. One that can be constructed is consistent in itself.
 *
 * @param ids the entity table
 * @param components those that some entity has
 * @param hierarchy the parents and children
 * @param gaps one for each archetype that had any
 * @param resources one row each
 * @param systems one row each: the instances of system classes that have a codec
 * @param time the schedules' clocks
 * @param disabled the systems that are switched off
 */
public record SavedWorld(
    SavedIds ids,
    List<SavedComponent> components,
    SavedHierarchy hierarchy,
    List<SavedGaps> gaps,
    List<SavedValue> resources,
    List<SavedValue> systems,
    SavedTime time,
    List<String> disabled) {
  public SavedWorld {
    Unique.names(components, SavedComponent::name, "component");
    Unique.names(resources, SavedValue::name, "resource");
    Unique.names(systems, SavedValue::name, "system class");
    hierarchy.check(ids.alive());
  }
}
