package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The systems and hooks of one user class. Generated code fills it in once, in source order. */
public final class SystemClass {
  /**
   * One system.
   *
   * @param kind how often it is called
   * @param method the method's name
   * @param body makes its loops for one world
   */
  public record SystemMethod(SystemKind kind, String method, Function<Wiring, SystemBody> body) {}

  /**
   * One hook.
   *
   * @param kind when it runs
   * @param type the component or family that it watches
   * @param variant the variant that it watches, or empty
   * @param method the method's name
   * @param body makes its call for one world
   */
  public record HookMethod(
      HookKind kind,
      Class<?> type,
      String variant,
      String method,
      Function<Wiring, SystemBody> body) {}

  private final Class<?> type;
  private final String name;
  private final long fingerprint;
  private final @Nullable Supplier<?> factory;
  private final List<SystemMethod> systems = new ArrayList<>();
  private final List<HookMethod> hooks = new ArrayList<>();

  /**
   * Starts an empty class.
   *
   * @param version the {@link Version} that the caller was written for
   * @param type the user's class
   * @param name its canonical name in the source, which obfuscation does not change
   * @param fingerprint a hash of the order and access of its systems, on which worlds' plans rest
   * @param factory its no-argument constructor, if it has one and needs an instance
   */
  public SystemClass(
      int version, Class<?> type, String name, long fingerprint, @Nullable Supplier<?> factory) {
    Version.check(version, name);
    this.type = type;
    this.name = name;
    this.fingerprint = fingerprint;
    this.factory = factory;
  }

  /** Adds the next system. */
  public void system(SystemKind kind, String method, Function<Wiring, SystemBody> body) {
    systems.add(new SystemMethod(kind, method, body));
  }

  /** Adds the next hook. */
  public void hook(
      HookKind kind,
      Class<?> type,
      String variant,
      String method,
      Function<Wiring, SystemBody> body) {
    hooks.add(new HookMethod(kind, type, variant, method, body));
  }

  /** The user's class. */
  public Class<?> type() {
    return type;
  }

  /** The canonical name. */
  public String name() {
    return name;
  }

  /** The no-argument constructor, if any. */
  public @Nullable Supplier<?> factory() {
    return factory;
  }

  /** The systems, in source order. */
  public List<SystemMethod> systems() {
    return Collections.unmodifiableList(systems);
  }

  /** The hooks, in source order. */
  public List<HookMethod> hooks() {
    return Collections.unmodifiableList(hooks);
  }

  long fingerprint() {
    return fingerprint;
  }
}
