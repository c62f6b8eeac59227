package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Set;

/**
 * Everything that an {@code @Ecs} interface brings together.
 *
 * @param supertypes the interface and all that it extends
 * @param schedules in the order of {@link WorldInterface#schedules}
 * @param classes those of the schedules, then the others with hooks
 * @param namedResources those that a system, a hook or {@code include} names; the rest are
 *     neighbours
 */
public record WorldModel(
    ClassName type,
    List<ClassName> supertypes,
    List<ScheduleModel> schedules,
    List<SystemClassModel> classes,
    List<ComponentModel> components,
    List<EventModel> events,
    List<ResourceModel> resources,
    Set<ClassName> namedResources,
    List<RowModel> rows)
    implements Declaration {
  /** {@code Game_World}, for {@code Game}. */
  public static ClassName companionOf(ClassName type) {
    return Names.companion(type, "World");
  }

  @Override
  public List<ClassName> generatedTypes() {
    return List.of(companionOf(type));
  }

  /** The classes whose companions hold the code of its systems and hooks. */
  public List<SystemClassModel> declarers() {
    return classes.stream().flatMap(owner -> owner.declarers().stream()).toList();
  }
}
