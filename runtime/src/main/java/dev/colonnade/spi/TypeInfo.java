package dev.colonnade.spi;

import dev.colonnade.annotations.OnDespawn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Collects what annotations say of a component, resource or event, for a {@link DataType}.
 *
 * @param <T> the user's type
 */
public final class TypeInfo<T> {
  private static final Map<Class<?>, ColumnKind> KINDS =
      Arrays.stream(ColumnKind.values()).collect(Collectors.toMap(kind -> kind.type, kind -> kind));

  final Class<T> type;
  final String name;
  final List<Column> columns = new ArrayList<>();
  final Map<Class<?>, Supplier<? extends Object[]>> constants = new HashMap<>();
  final Map<Class<?>, Map<String, String>> formerConstants = new HashMap<>();
  private final Map<Class<?>, LibraryRecord<?>> libraryRecords = new LinkedHashMap<>();
  final Map<String, Function<Schemas, Schema>> schemas = new HashMap<>();
  final Map<String, Supplier<@Nullable Object>> defaults = new HashMap<>();
  final Set<String> byReference = new HashSet<>();
  final Set<Class<?>> dataClasses = new HashSet<>();
  List<String> formerNames = List.of();
  boolean saved = true;
  boolean oneFrame;
  boolean sparse;
  boolean mutable;
  final Map<String, OnDespawn> links = new HashMap<>();
  List<String> spatialPaths = List.of();
  double cell;
  boolean chunkedOnly;

  @Nullable Class<?> family;

  /**
   * Starts a description. {@code version} is the {@link Version} that the caller was written for.
   */
  public TypeInfo(int version, Class<T> type, String savedName) {
    Version.check(version, savedName);
    this.type = type;
    this.name = savedName;
  }

  /** Adds the next column, of the kind that suits its type. */
  public TypeInfo<T> column(String path, Class<?> type, String... formerPaths) {
    columns.add(
        new Column(
            path, KINDS.getOrDefault(type, ColumnKind.REFERENCE), type, List.of(formerPaths)));
    return this;
  }

  /** Adds the next column as one of references, even if its type is {@code Entity}. */
  public TypeInfo<T> referenceColumn(String path, Class<?> type, String... formerPaths) {
    columns.add(new Column(path, ColumnKind.REFERENCE, type, List.of(formerPaths)));
    return this;
  }

  /** Describes what a column holds, unless that is a {@link Schemas#scalar}. */
  public TypeInfo<T> schema(String path, Function<Schemas, Schema> describe) {
    schemas.put(path, describe);
    return this;
  }

  /** Records a column's part of a {@code @Default}. */
  public TypeInfo<T> defaultValue(String path, Supplier<@Nullable Object> value) {
    defaults.put(path, value);
    return this;
  }

  /** Records {@code @ByReference} on a column's field. */
  public TypeInfo<T> byReference(String path) {
    byReference.add(path);
    return this;
  }

  /** Records a Kotlin class that counts as a record: this type, or one inside it. */
  public TypeInfo<T> dataClass(Class<?> kotlinClass) {
    dataClasses.add(kotlinClass);
    return this;
  }

  /** Records the type's {@code @FormerName}. */
  public TypeInfo<T> formerNames(String... names) {
    formerNames = List.of(names);
    return this;
  }

  /**
   * Records how to list the constants of this enum, or of one inside the type. Asking the class
   * would look up {@code values()} by name, which fails after shrinking or obfuscation.
   */
  public <E extends Enum<E>> TypeInfo<T> constants(Class<E> enumType, Supplier<E[]> values) {
    constants.put(enumType, values);
    return this;
  }

  /** Records a {@code @FormerName} on a constant of this enum, or of one inside the type. */
  public TypeInfo<T> formerConstant(Class<?> enumType, String formerName, String name) {
    formerConstants.computeIfAbsent(enumType, unused -> new HashMap<>()).put(formerName, name);
    return this;
  }

  /**
   * Records how generated code makes and reads a record that it flattens from a library. Those that
   * the record holds come before it.
   */
  public <R> TypeInfo<T> libraryRecord(
      Class<R> record,
      Function<@Nullable Object[], R> make,
      Function<R, @Nullable Object[]> read,
      Class<?>... fieldTypes) {
    Samples samples = new Samples(constants, libraryRecords);
    libraryRecords.put(
        record, new LibraryRecord<>(record, make, read, List.of(fieldTypes), samples));
    return this;
  }

  /** Throws if a flattened record is no longer what the generated code takes it for. */
  void checkLibraryRecords() {
    libraryRecords.values().forEach(record -> record.check(type));
  }

  /** Records {@code saved = false}. */
  public TypeInfo<T> unsaved() {
    saved = false;
    return this;
  }

  /** Records {@code oneFrame = true}. */
  public TypeInfo<T> oneFrame() {
    oneFrame = true;
    return this;
  }

  /** Records {@code sparse = true}. */
  public TypeInfo<T> sparse() {
    sparse = true;
    return this;
  }

  /** Records that holding an instance of the component may be enough to change it. */
  public TypeInfo<T> mutable() {
    mutable = true;
    return this;
  }

  /** Records {@code @Link} on a column's field. */
  public TypeInfo<T> link(String path, OnDespawn policy) {
    links.put(path, policy);
    return this;
  }

  /** Records {@code @Spatial}. */
  public TypeInfo<T> spatial(double cell, String... paths) {
    this.cell = cell;
    spatialPaths = List.of(paths);
    return this;
  }

  /** Records that the component has no code for the aggregation layout. */
  public TypeInfo<T> chunkedOnly() {
    chunkedOnly = true;
    return this;
  }

  /** Records the {@code @Exclusive} interface that the component implements. */
  public TypeInfo<T> family(Class<?> exclusiveInterface) {
    family = exclusiveInterface;
    return this;
  }
}
