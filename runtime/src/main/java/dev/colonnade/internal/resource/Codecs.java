package dev.colonnade.internal.resource;

import dev.colonnade.Codec;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The codecs that a world was built with. */
public final class Codecs {
  private final Map<Class<?>, Codec<?>> byType;

  // The types whose codec has been seen to leave bytes unread.
  private final Set<Class<?>> warnedOf = new HashSet<>();

  public Codecs(Map<Class<?>, Codec<?>> byType) {
    this.byType = new HashMap<>(byType);
  }

  /**
   * Whether a type's values are immutable and can be saved without a codec: strings, boxes and
   * enums.
   */
  public static boolean isPlain(Class<?> type) {
    return type == String.class
        || type.isEnum()
        || type == Integer.class
        || type == Long.class
        || type == Float.class
        || type == Double.class
        || type == Boolean.class
        || type == Character.class
        || type == Short.class
        || type == Byte.class;
  }

  /** The types that have a codec. */
  public Set<Class<?>> types() {
    return Collections.unmodifiableSet(byType.keySet());
  }

  /** These codecs, but for those of some types. */
  public Codecs without(Set<Class<?>> types) {
    Map<Class<?>, Codec<?>> rest = new HashMap<>(byType);
    rest.keySet().removeAll(types);
    return new Codecs(rest);
  }

  /** Whether there is a codec for exactly this declared type. */
  public boolean has(Class<?> type) {
    return byType.containsKey(type);
  }

  /**
   * The codec for a declared type, in a field that its errors name. A plain type never uses one.
   */
  public @Nullable FieldCodec find(Class<?> type, String owner, String path) {
    return isPlain(type) ? null : bind(type, owner, path);
  }

  /** The codec for a whole resource or system instance. */
  public @Nullable FieldCodec find(ResourceCell cell) {
    return has(cell.type) ? bind(cell.type, cell.toString(), "") : null;
  }

  @SuppressWarnings("unchecked") // It is given only values of the type.
  private @Nullable FieldCodec bind(Class<?> type, String owner, String path) {
    Codec<Object> codec = (Codec<Object>) byType.get(type);
    return codec == null ? null : new FieldCodec(codec, type, owner, path, warnedOf);
  }

  /** Like {@code "Bag.items"}, or {@code "Bag"} for the empty path. */
  public static String subject(String owner, String path) {
    return path.isEmpty() ? owner : owner + "." + path;
  }
}
