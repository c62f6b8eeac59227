package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * How a component, event or resource is stored and saved.
 *
 * @param isSingleton whether it is a Kotlin {@code object}
 * @param dataClasses the Kotlin classes that count as records, among it and those that it holds
 * @param libraryRecords each after those that it holds
 */
public record DataModel(
    ClassName type,
    Storage storage,
    boolean isSingleton,
    String savedName,
    boolean saved,
    List<String> formerNames,
    List<Field> fields,
    List<ClassName> enums,
    List<ClassName> dataClasses,
    List<FormerConstant> formerConstants,
    List<LibraryRecord> libraryRecords,
    Contents contents) {
  /** HotSpot compiles no method of 8,000 bytes, and each needs a little room of its own. */
  private static final int MAX_BYTES_FOR_FIELDS = 7800;

  /** A renamed constant of an enum that the type holds, or is. */
  public record FormerConstant(ClassName enumType, String formerName, String name) {}

  /** The type's own fields. */
  public List<FieldPath> roots() {
    return fields.stream().map(field -> new FieldPath(List.of(field))).toList();
  }

  /** Its fields at every depth, each before its children. */
  public List<FieldPath> paths() {
    return roots().stream().flatMap(FieldPath::andDescendants).toList();
  }

  /** Its columns, in order. */
  public List<FieldPath> columns() {
    return paths().stream().filter(FieldPath::isColumn).toList();
  }

  /** Whether the methods that copy a whole value would be too large for HotSpot to compile. */
  public boolean isTooLarge() {
    return paths().stream().mapToInt(path -> bytesToCopy(path.field())).sum()
        > MAX_BYTES_FOR_FIELDS;
  }

  /** The most bytecode that any generated method spends on one field. */
  private static int bytesToCopy(Field field) {
    return switch (field.kind()) {
      case PRIMITIVE, REFERENCE -> 20;
      case FLATTENED -> 24;
      case ENTITY -> 30;
    };
  }

  /** Whether some of its values cannot be stored. */
  public boolean needsCheck() {
    return fields.stream().anyMatch(Field::refusesNull);
  }
}
