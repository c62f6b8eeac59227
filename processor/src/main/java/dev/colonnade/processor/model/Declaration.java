package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** Something of the user's for which code is generated. */
public sealed interface Declaration
    permits ComponentModel,
        EventModel,
        ResourceModel,
        RowModel,
        SystemClassModel,
        WorldInterface,
        WorldModel {
  /** The user's type. */
  ClassName type();

  /**
   * The top-level types that are generated for it, starting with the one that other generated code
   * calls.
   */
  List<ClassName> generatedTypes();

  /** Where errors about the whole declaration go. */
  default Site site() {
    return Site.of(type());
  }
}
