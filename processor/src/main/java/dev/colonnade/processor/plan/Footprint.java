package dev.colonnade.processor.plan;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Access;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.SystemModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that one system touches, its {@code @RunIf} condition included.
 *
 * @param name like {@code Motion.move}
 * @param shared the resources, instances and event types that it uses
 * @param indexes the indexes that it takes, like {@code Nearby<Position>}
 * @param parallel whether it asks to be split over threads
 * @param writtenByAllSlices the labels of what all those threads might write, were it split
 */
public record Footprint(
    String name,
    List<Access> components,
    List<Shared> shared,
    List<String> indexes,
    boolean takesCommands,
    boolean takesWorld,
    boolean mainThread,
    boolean parallel,
    List<String> writtenByAllSlices) {
  /**
   * A use of something of which a world has one.
   *
   * @param id equal for two uses of one thing
   * @param label its name for a person
   */
  public record Shared(String id, String label, boolean isEvent, boolean writes) {}

  /** The footprint of one of a class's systems. */
  public static Footprint of(SystemClassModel owner, SystemModel system) {
    Signature signature = system.signature();
    List<Access> components = new ArrayList<>(Access.toOwnEntities(signature, system.filters()));
    components.addAll(Access.bySortKeys(signature, system.filters()));
    List<Access> reached = reachedBy(signature);
    components.addAll(reached);
    return new Footprint(
        owner.type().simpleName() + "." + signature.name(),
        List.copyOf(components),
        system.calls().stream()
            .flatMap(call -> sharedBy(owner.type(), call).stream())
            .distinct()
            .toList(),
        signature.bindings(Binding.OfIndex.class).stream()
            .map(index -> index.kind().type.simpleName() + "<" + index.key().label() + ">")
            .distinct()
            .toList(),
        signature.takes(Binding.Builtin.COMMANDS),
        signature.takes(Binding.Builtin.WORLD),
        owner.needsMainThread(system),
        system.parallel(),
        Stream.concat(
                reached.stream().filter(Access::writes).map(access -> access.key().label()),
                signature.bindings(Binding.OfEvents.class).stream()
                    .filter(Binding.OfEvents::writesInPlace)
                    .map(use -> events(use).label()))
            .distinct()
            .toList());
  }

  /** Whether its entities may be split over threads. */
  public boolean canBeSplit() {
    return parallel && writtenByAllSlices.isEmpty();
  }

  /** What a method does to entities other than the current one. */
  private static List<Access> reachedBy(Signature signature) {
    List<Access> reached = new ArrayList<>();
    for (Parameter parameter : signature.parameters()) {
      reached.addAll(Access.toOtherEntities(parameter.binding()));
      if (parameter.binding() instanceof Binding.OfQuery query) {
        reached.addAll(Access.bySortKeys(query.row().signature(), query.row().filters()));
      }
    }
    return reached;
  }

  private static List<Shared> sharedBy(ClassName owner, Signature call) {
    List<Shared> shared = new ArrayList<>();
    if (call.usesState()) {
      // One object may be given both as the instance and as the resource of its class.
      shared.add(resource(owner, "", true));
    }
    for (Binding.OfResource use : call.bindings(Binding.OfResource.class)) {
      shared.add(resource(use.type(), use.name(), use.writes()));
    }
    for (Binding.OfEvents use : call.bindings(Binding.OfEvents.class)) {
      shared.add(events(use));
    }
    return shared;
  }

  private static Shared events(Binding.OfEvents use) {
    ClassName event = use.event().type();
    return new Shared(
        "event " + event, event.simpleName() + " events", true, use.sends() || use.writesInPlace());
  }

  private static Shared resource(TypeName type, String name, boolean writes) {
    String suffix = name.isEmpty() ? "" : "#" + name;
    return new Shared("resource " + type + suffix, Names.brief(type) + suffix, false, writes);
  }

  Footprint withComponents(List<Access> accesses) {
    return new Footprint(
        name,
        accesses,
        shared,
        indexes,
        takesCommands,
        takesWorld,
        mainThread,
        parallel,
        writtenByAllSlices);
  }
}
