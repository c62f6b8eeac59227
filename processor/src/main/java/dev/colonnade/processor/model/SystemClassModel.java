package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.stream.Stream;

/**
 * A class with systems or hooks, each in source order.
 *
 * @param order the name and erased parameter types of each such method that it declares
 * @param creation how generated code gets an instance, if it can and may need to
 * @param inherited what it takes from each supertype, the farthest first. These systems and hooks
 *     precede its own. Only a world knows them, so its own companion is written without.
 */
public record SystemClassModel(
    ClassName type,
    List<SystemModel> systems,
    List<HookModel> hooks,
    List<String> order,
    boolean mainThread,
    Creation creation,
    List<Inheritance> inherited)
    implements Declaration {
  /** {@code Motion_Systems}, for {@code Motion}. */
  public static ClassName companionOf(ClassName type) {
    return Names.companion(type, "Systems");
  }

  @Override
  public List<ClassName> generatedTypes() {
    return List.of(companion());
  }

  /** {@code Motion_Systems}. */
  public ClassName companion() {
    return companionOf(type);
  }

  /** Every method of the class that generated code calls. */
  public List<Signature> calls() {
    return Stream.concat(
            systems.stream().flatMap(system -> system.calls().stream()),
            hooks.stream().map(HookModel::signature))
        .toList();
  }

  /** Whether it has systems or hooks of its own, and so a companion. */
  public boolean declaresAny() {
    return !order.isEmpty();
  }

  /** The same class, with what it inherits before its own systems and hooks. */
  public SystemClassModel inheriting(List<Inheritance> parts) {
    return new SystemClassModel(
        type,
        Stream.concat(parts.stream().flatMap(part -> part.systems().stream()), systems.stream())
            .toList(),
        Stream.concat(parts.stream().flatMap(part -> part.hooks().stream()), hooks.stream())
            .toList(),
        order,
        mainThread,
        creation,
        parts);
  }

  /** The same class, without what it inherits. */
  public SystemClassModel declared() {
    int firstSystem = inherited.stream().mapToInt(part -> part.systems().size()).sum();
    int firstHook = inherited.stream().mapToInt(part -> part.hooks().size()).sum();
    return new SystemClassModel(
        type,
        systems.subList(firstSystem, systems.size()),
        hooks.subList(firstHook, hooks.size()),
        order,
        mainThread,
        creation,
        List.of());
  }

  /** The classes whose companions hold the code of its systems and hooks. */
  public List<SystemClassModel> declarers() {
    return Stream.concat(
            inherited.stream().map(Inheritance::parent),
            declaresAny() ? Stream.of(declared()) : Stream.empty())
        .toList();
  }

  /** Whether a system, this class or the one that declares it is marked {@code @MainThread}. */
  public boolean needsMainThread(SystemModel system) {
    return system.mainThread() || mainThread || declarerOf(system).mainThread();
  }

  /** This class, or the supertype from which it inherits the system. */
  public SystemClassModel declarerOf(SystemModel system) {
    return inherited.stream()
        .filter(part -> part.systems().contains(system))
        .map(Inheritance::parent)
        .findFirst()
        .orElse(this);
  }
}
