package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A component, or a family of them.
 *
 * @param generatedName what stands for it in the names of its views
 * @param mutable whether holding an instance is enough to change it
 * @param hasProperties whether its views have the accessors that Kotlin takes for properties
 * @param sparse whether it is sparse or, for a family, known to have sparse members
 * @param family the {@code @Exclusive} interface that it implements
 * @param members the components that a sealed family permits
 */
public record ComponentModel(
    DataModel data,
    String generatedName,
    Visibility visibility,
    boolean mutable,
    boolean hasProperties,
    boolean oneFrame,
    boolean sparse,
    @Nullable ClassName family,
    List<ComponentModel> members,
    Indexing indexing)
    implements Declaration {
  @Override
  public ClassName type() {
    return data.type();
  }

  @Override
  public List<ClassName> generatedTypes() {
    return hasViews()
        ? List.of(companion(), view(), mutableView(), columns())
        : List.of(companion());
  }

  /** The simple name. */
  public String name() {
    return type().simpleName();
  }

  /** How it is kept. */
  public Storage storage() {
    return data.storage();
  }

  /** Whether it is a value with fields. */
  public boolean hasViews() {
    return storage() == Storage.VALUE;
  }

  /** Whether it is an {@code @Exclusive} interface. */
  public boolean isFamily() {
    return storage() == Storage.FAMILY;
  }

  /** {@code PositionView}. */
  public ClassName view() {
    return ClassName.get(type().packageName(), generatedName + "View");
  }

  /** {@code MutablePosition}. */
  public ClassName mutableView() {
    return ClassName.get(type().packageName(), "Mutable" + generatedName);
  }

  /** {@code PositionColumns}. */
  public ClassName columns() {
    return ClassName.get(type().packageName(), generatedName + "Columns");
  }

  /** {@code Position_Component}. */
  public ClassName companion() {
    return Names.companion(type(), "Component");
  }

  /** A class in the companion, like {@code Position_Block}. */
  public ClassName nested(String role) {
    return companion().nestedClass(generatedName + "_" + role);
  }

  /** Its arrays in one chunk. */
  public ClassName block() {
    return nested("Block");
  }

  /** Its view on chunks. */
  public ClassName cursor() {
    return nested("Cursor");
  }

  /** Its object on the aggregation layout. */
  public ClassName part() {
    return nested("Part");
  }
}
