package dev.colonnade.spi;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where generated code describes the type of a field that holds a reference. This one description
 * serves copying, hashing, files, prefabs and remapping. Classes are erased; type arguments are
 * described apart.
 */
public interface Schemas {
  /**
   * A primitive, a box, {@code String}, {@code UUID}, {@code Entity}, or an enum that {@link
   * TypeInfo#constants} knows.
   */
  Schema scalar(Class<?> type);

  /** A type that is not data. The reason follows "it", as in "has no fields". */
  Schema opaque(Class<?> type, String reason);

  /** An array. */
  Schema array(Class<?> type, Schema element);

  /** An {@code Optional}. */
  Schema optional(Schema element);

  /** One of the JDK's usual collections. */
  Schema collection(Class<?> type, Schema element);

  /** One of the JDK's usual maps. */
  Schema map(Class<?> type, Schema key, Schema value);

  /**
   * A record. It is described once for each {@code key}, the type with its arguments, so that it
   * can hold itself.
   */
  Schema record(String key, Class<?> type, Consumer<Fields> describe);

  /** A plain class, described as a {@link #record} is. */
  Schema plainClass(String key, Class<?> type, Consumer<Fields> describe);

  /** A sealed type, described as a {@link #record} is. */
  Schema sealed(String key, Class<?> type, Consumer<Members> describe);

  /** The parts of a record or plain class. */
  interface Fields {
    /** Adds the next field. */
    Field field(String name, Schema type, Function<Object, @Nullable Object> getter);

    /** Says how one is made: a record from its fields in order, and a class from nothing. */
    void constructor(Function<@Nullable Object[], Object> constructor);

    /** Gives a record's {@code @Default}. */
    void defaults(Supplier<@Nullable Object> value);
  }

  /** What else there is to say of one field. */
  interface Field {
    /** A field of a class that has no setter is final, and is filled in place. */
    Field setter(BiConsumer<Object, @Nullable Object> setter);

    /** Records its {@code @FormerName}. */
    Field formerNames(String... names);

    /** Records {@code @ByReference}. */
    Field byReference();

    /** Records that its Kotlin type is nullable, so that it is null if nothing gives it a value. */
    Field nullable();
  }

  /** The types that a sealed type permits. */
  interface Members {
    /** Adds a record, enum or plain class, under its name in files. */
    void member(String name, Schema type, String... formerNames);
  }
}
