package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The systems and hooks of one user class. Generated code fills it in once, in source order.
 *
 * @param name its canonical name in the source, which obfuscation does not change
 * @param fingerprint a hash of the order and access of its systems, on which worlds' plans rest
 * @param factory its no-argument constructor, if it has one and needs an instance
 * @param chunkedOnly whether it has no code for the aggregation layout
 */
public record SystemClass(
    Class<?> type,
    String name,
    long fingerprint,
    @Nullable Supplier<?> factory,
    boolean chunkedOnly,
    List<SystemMethod> systems,
    List<HookMethod> hooks) {
  /**
   * One system.
   *
   * @param kind how often it is called
   * @param method the method's name
   * @param body makes its loops for one world
   */
  public record SystemMethod(SystemKind kind, String method, Function<Wiring, SystemBody> body) {
    SystemMethod onMainThread() {
      return new SystemMethod(
          kind,
          method,
          wiring -> {
            wiring.mainThread();
            return body.apply(wiring);
          });
    }
  }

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

  /**
   * Starts an empty class. {@code version} is the {@link Version} that the caller was written for.
   */
  public SystemClass(
      int version, Class<?> type, String name, long fingerprint, @Nullable Supplier<?> factory) {
    this(type, name, fingerprint, factory, false, new ArrayList<>(), new ArrayList<>());
    Version.check(version, name);
  }

  /** The same class, marked as having no code for the aggregation layout. */
  public SystemClass asChunkedOnly() {
    return new SystemClass(type, name, fingerprint, factory, true, systems, hooks);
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
}
