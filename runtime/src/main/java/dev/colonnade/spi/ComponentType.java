package dev.colonnade.spi;

import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.internal.util.TypedArrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one component is stored on each layout. As it stands it keeps whole objects on game objects;
 * {@link ValueType} keeps fields.
 *
 * @param <T> the component
 */
public abstract class ComponentType<T> extends DataType<T> {

  /** Takes a finished description. */
  protected ComponentType(TypeInfo<T> info) {
    super(info);
  }

  /** A record without fields, of which every entity shares {@code instance}. */
  public static <T> ComponentType<T> tag(TypeInfo<T> info, T instance) {
    return new ComponentType<>(info) {
      @Override
      public void write(Object value, Object[] arrays, int first, int row) {}

      @Override
      public Object read(Object[] arrays, int first, int row) {
        return instance;
      }
    };
  }

  /**
   * A class, enum or {@code @ByReference} record, kept whole in one column. It also describes a
   * resource that is not a record.
   */
  public static <T> ComponentType<T> reference(TypeInfo<T> info) {
    return new ReferenceType<>(info);
  }

  /** Whether it is removed after a step. */
  public final boolean oneFrame() {
    return info.oneFrame;
  }

  /** Whether it is stored beside the archetype, so that it comes and goes without moving a row. */
  public final boolean sparse() {
    return info.sparse;
  }

  /** Whether holding an instance may be enough to change it. */
  public final boolean mutable() {
    return info.mutable;
  }

  /** Whether any field is marked {@code @Link}. */
  public final boolean hasLinks() {
    return !info.links.isEmpty();
  }

  /** The policy of a column's {@code @Link}, or null if it has none. */
  public final @Nullable OnDespawn linkOf(Column column) {
    return info.links.get(column.path());
  }

  /** The paths of the columns that {@code @Spatial} names; empty without it. */
  public final List<String> spatialPaths() {
    return info.spatialPaths;
  }

  /** The cell size that {@code @Spatial} gives. */
  public final double spatialCell() {
    return info.cell;
  }

  /** Its {@code @Exclusive} interface, if any. */
  public final @Nullable Class<?> family() {
    return info.family;
  }

  /** Wraps this component's arrays of one chunk. */
  public Block newBlock(Object[] arrays, int first) {
    return new Block();
  }

  /** A block of one row that belongs to no world. */
  public final Block newDetachedBlock() {
    Object[] arrays = new Object[columns().size()];
    for (int i = 0; i < arrays.length; i++) {
      Column column = columns().get(i);
      arrays[i] =
          TypedArrays.allocate(column.kind() == ColumnKind.ENTITY ? long.class : column.type(), 1);
    }
    return newBlock(arrays, 0);
  }

  /**
   * Makes the component object of the aggregation layout, to be filled by {@link #set} or {@link
   * #load}.
   */
  public Part newPart() {
    return new ObjectPart();
  }

  /** The value that a part holds. */
  public Object get(Part part) {
    return ((ObjectPart) part).value();
  }

  /** Puts a checked value in a part, without marking a change. */
  public void set(Part part, Object value) {
    ((ObjectPart) part).value = value;
  }

  /** Copies a part's fields to a row. */
  public void store(Part part, Object[] arrays, int first, int row) {
    write(get(part), arrays, first, row);
  }

  /** Copies a row to a part's fields, without marking a change. */
  public void load(Part part, Object[] arrays, int first, int row) {
    set(part, read(arrays, first, row));
  }
}
