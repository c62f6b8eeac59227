package dev.colonnade.internal.data;

import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one column of a component, resource or event holds.
 *
 * @param owner the saved name of that type
 * @param byReference whether the field is marked so, and is therefore shared between entities
 * @param defaults gives the column's part of a {@code @Default}, if one covers it
 */
public record ColumnSchema(
    String owner,
    Column column,
    TypeSchema schema,
    boolean byReference,
    @Nullable Supplier<@Nullable Object> defaults) {
  /** Like {@code "Bag.items"}, or {@code "Bag"} for an object that is stored whole. */
  public String subject() {
    return Codecs.subject(owner, column.path());
  }

  /** Whether its cells are objects that are more than a string, a box or an enum constant. */
  public boolean isComposite() {
    return column.kind() == ColumnKind.REFERENCE && !Codecs.isPlain(column.type());
  }

  /** Whether snapshots, files and checksums go through its objects' structure. */
  public boolean isStructured() {
    return isComposite() && schema.codec == null && schema.isSaveable();
  }

  /**
   * Whether a prefab or file that gives no value gets another than zero, false, null or no entity.
   */
  public boolean hasDefault() {
    return defaults != null || schema.defaults() != null;
  }

  /** The value of a column that {@link #hasDefault}. Each call makes another. */
  public @Nullable Object newDefault() {
    return DataCopier.forEntities()
        .copy(this, defaults != null ? defaults.get() : schema.defaults());
  }

  /** For each type inside it that is not data and has no codec, a sentence that names the field. */
  public List<String> obstacles() {
    List<String> found = new ArrayList<>();
    findObstacles(schema, subject(), new HashSet<>(), found);
    return found;
  }

  /** The error for an object in a column that has {@link #obstacles}. */
  public DataFault unsaveable() {
    return new DataFault(obstacles().get(0), owner);
  }

  private static void findObstacles(
      TypeSchema type, String path, Set<TypeSchema> seen, List<String> found) {
    if (type.isSaveable() || !seen.add(type)) {
      return;
    }
    if (type.kind == TypeSchema.Kind.OPAQUE) {
      found.add(
          String.format(
              "%s is a reference of type %s, which cannot be copied or saved, because it %s. Make it a data type, or register builder.codec(%s.class, ...).",
              path, type.type.getTypeName(), type.whyOpaque, Names.of(type.type)));
    } else if (type.fields.isEmpty()) {
      boolean container =
          type.kind != TypeSchema.Kind.SEALED && type.kind != TypeSchema.Kind.OPTIONAL;
      type.parts()
          .forEach(part -> findObstacles(part, container ? path + "[]" : path, seen, found));
    } else {
      type.fields.forEach(
          field -> findObstacles(field.schema, path + "." + field.name, seen, found));
    }
  }
}
