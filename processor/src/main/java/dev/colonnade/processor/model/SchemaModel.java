package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;

/** What a field that holds a reference is made of. Each type is erased. */
public sealed interface SchemaModel {
  /** A primitive, box, string, UUID, entity or enum. */
  record Scalar(TypeName type) implements SchemaModel {}

  /**
   * A type that is not data.
   *
   * @param reason follows "it", as in "has no fields"
   */
  record Opaque(TypeName type, String reason) implements SchemaModel {}

  /** An array, optional, collection or map, with the types that it holds. */
  record Holder(Kind kind, TypeName type, List<SchemaModel> parts) implements SchemaModel {
    /** The names are those of the methods of {@code Schemas}, in capitals. */
    public enum Kind {
      ARRAY,
      OPTIONAL,
      COLLECTION,
      MAP
    }
  }

  /** The {@link Composite} of a key. It is named, and not held, because it may hold itself. */
  record Named(String key) implements SchemaModel {}
}
