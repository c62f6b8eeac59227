package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a type's columns hold, beyond their declared types. Each map and set is by a column's dotted
 * path, which is empty for a type that is kept whole.
 *
 * @param schemas of the columns that are more than scalars
 * @param composites all that those schemas name
 */
public record Contents(
    Map<String, SchemaModel> schemas,
    List<Composite> composites,
    Map<String, DefaultValue> defaults,
    Set<String> byReference) {
  /**
   * A {@code @Default}, or a part of one.
   *
   * @param isConstructed whether it starts from a new instance, and not from the class
   * @param access what reads it from there, like {@code .ONE.size().x()}
   */
  public record DefaultValue(ClassName holder, boolean isConstructed, String access) {
    /** The part that an accessor reads. */
    public DefaultValue then(String accessor) {
      return new DefaultValue(holder, isConstructed, access + "." + accessor);
    }
  }
}
