package dev.colonnade.spi;

import dev.colonnade.EventReader;
import dev.colonnade.Hierarchy;
import dev.colonnade.Index;
import dev.colonnade.Links;
import dev.colonnade.Lookup;
import dev.colonnade.Nearby;
import dev.colonnade.Query;
import java.util.List;
import java.util.function.Supplier;

/** Where the constructor of a {@link SystemBody} asks for all that its method takes. */
public interface Wiring extends Terms {
  /**
   * A {@code @FromParent} component. If it is required, entities whose parent lacks it are skipped.
   */
  Store fromParent(Class<?> type, String variant, boolean required);

  /** Declares a {@code @FromParent Entity}. If it is required, roots are skipped. */
  void parentEntity(boolean required);

  /** The hierarchy, for reading. */
  Hierarchy hierarchy();

  /** An index by value, narrowed by the classes of {@code @With} and {@code @Without}. */
  <C> Index<C> index(Class<C> type, String variant, List<Class<?>> with, List<Class<?>> without);

  /** As {@link #index}, by the targets of links. */
  <C> Links<C> links(Class<C> type, String variant, List<Class<?>> with, List<Class<?>> without);

  /** As {@link #index}, by position. */
  <C> Nearby<C> nearby(Class<C> type, String variant, List<Class<?>> with, List<Class<?>> without);

  /** A lookup of copies or objects. */
  <X> Lookup<X> lookup(Class<?> type, String variant);

  /** A lookup of the views of the component {@code type}. */
  <X> Lookup<X> viewLookup(Class<?> type, String variant, boolean writes);

  /** A query whose change filters follow this system's runs. */
  <R> Query<R> query(RowType row);

  /** A resource, to be fetched at each run. The name is empty for an unnamed one. */
  Supplier<Object> resource(Class<?> type, String name);

  /** The instance of the system's class, to be fetched at each run. */
  Supplier<Object> instance();

  /** An event reader. */
  <E> EventReader<E> reader(Class<?> event);

  /** Declares an event writer, and returns its number for {@link Run#writer}. */
  int writer(Class<?> event);

  /** Declares that the method takes {@link Run#commands()}. */
  void usesCommands();

  /** Declares that the method takes {@link Run#lateCommands()}. */
  void usesLateCommands();

  /** Declares that the method takes {@link Run#world()}. It must come before any index. */
  void usesWorld();

  /** Declares that a hook takes its cause. */
  void usesCause();

  /** Declares that the system is parallel, and that its threads cannot race. */
  void parallel();

  /** Declares {@code @MainThread}, on the method or its class. */
  void mainThread();

  /** Declares {@code @ParentsFirst}. */
  void parentsFirst();

  /** Declares that the loop tests each row for a sparse component that is {@code @Maybe}. */
  void testsRowsFor(Class<?> type);

  /** Declares that the system has {@link SystemBody#runLocations} in place of {@code runRows}. */
  void listed();

  /** Declares {@code @Every}. */
  void every(double seconds, boolean pauses);

  /** Declares the name of the method that {@link SystemBody#shouldRun} calls. */
  void runIf(String condition);
}
