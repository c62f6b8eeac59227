package dev.colonnade.internal.storage;

import dev.colonnade.Lookup;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.RowReader;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;
import org.jspecify.annotations.Nullable;

/**
 * Where a world keeps its components. Everything above is written once against this interface.
 *
 * <p>Callers have checked their arguments: locations are those of living entities, {@code index} is
 * that entity's index, and values fit their shape. A storage keeps the entity table's locations
 * current, dates changes to watched components, counts its structural changes, and fires no hooks.
 * Reads may run on several threads.
 */
public interface Storage {
  /** Places a reserved entity, with the values from {@code values[first]} on. */
  void spawn(long id, ComponentList types, Object[] values, int first);

  /** Places reserved entities that all have the same values. */
  void spawnMany(long[] ids, ComponentList types, Object[] values);

  /** Places a reserved entity whose components must all be filled by {@link #writeFields}. */
  void spawnBlank(long id, ComponentList types);

  /** Removes an entity and releases its id. */
  void despawn(int index, int location);

  /** Adds or replaces components, in place of other members of their families. */
  void set(int index, int location, ComponentList types, Object[] values, int first);

  /** Removes a component, or the member of a family. Returns false if the entity has none. */
  boolean remove(int index, int location, ComponentInfo component);

  /** The component that the entity has of a slot: that itself, a member of the family, or null. */
  @Nullable ComponentInfo present(int location, ComponentInfo component);

  /** The value of a component or family, or null. */
  @Nullable Object find(int location, ComponentInfo component);

  /** The entity's components in order of name. The caller only reads the array. */
  ComponentInfo[] componentsAt(int location);

  /** The entity's index in the entity table. */
  int indexAt(int location);

  /** The entity's game object. Only the aggregation layout has them. */
  GameObject objectAt(int location);

  /** Copies a component's fields to a row of arrays, one per column. No constructor runs. */
  void readFields(int location, ComponentInfo component, Object[] arrays, int row);

  /** Copies a row of arrays to a component's fields, without marking a change. */
  void writeFields(int location, ComponentInfo component, Object[] arrays, int row);

  /** Reads one column of a component, for one thread at a time. */
  FieldReader fieldReader(ComponentInfo component, int column);

  /** When a watched component was last added, or last changed. */
  long stampAt(int location, ComponentInfo component, boolean added);

  /** Dates a watched component. */
  void setStamps(int location, ComponentInfo component, long changed, long added);

  /** A new cache of what matches a filter. */
  Matcher matcher(Filter filter);

  /** A lookup of views, or else of copies or objects. */
  Lookup<?> lookup(ComponentInfo component, boolean views);

  /** Runs a {@code @ForEach} system on a range of locations that all match. */
  void runListed(SystemBody body, Run run, int[] locations, int from, int to);

  /** Makes the row of a matching entity. */
  Object rowAt(RowReader reader, int location);

  /** Removes every entity and releases their ids. */
  void clear();

  /**
   * Finishes what structural changes have put off. It must precede any {@link SystemLoop}. It may
   * change locations, but not the iteration order.
   */
  void compact();

  /** Gives spare memory back. It changes no order. */
  void trim();

  /** A new, empty image for copies of this storage. */
  StorageImage newImage();

  Usage usage();

  void checkInvariants();

  /** What a storage holds, for {@code WorldStats}. */
  record Usage(int archetypes, int chunks, long bytes) {}
}
