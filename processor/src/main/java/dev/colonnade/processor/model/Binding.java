package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a parameter, or a field of a row, receives. */
public sealed interface Binding {
  /** A parameter whose type says it all. */
  enum Builtin implements Binding {
    ENTITY,
    ENTITY_VIEW,
    CHUNK,
    TIME,
    COMMANDS,
    LATE_COMMANDS,
    WORLD,
    HIERARCHY,
    CAUSE
  }

  /** Whether it is the current entity, as a handle or a view. */
  default boolean isEntity() {
    return equals(Builtin.ENTITY) || equals(Builtin.ENTITY_VIEW);
  }

  /** The shape in which a component is handed over. */
  enum Form {
    INSTANCE,
    VIEW,
    MUTABLE_VIEW,
    COLUMNS
  }

  /**
   * A component of the current entity, or of its parent.
   *
   * @param variant empty for the component itself
   * @param readOnly whether it is marked {@code @Read}
   */
  record OfComponent(
      ComponentModel component,
      Form form,
      String variant,
      boolean optional,
      boolean readOnly,
      boolean fromParent)
      implements Binding {
    /** Whether it is a read-only or a mutable view. */
    public boolean isView() {
      return form == Form.VIEW || form == Form.MUTABLE_VIEW;
    }

    /** Whether it gives a way to write the component's columns. */
    public boolean writesInPlace() {
      return form == Form.MUTABLE_VIEW || (form == Form.COLUMNS && !readOnly);
    }

    /** Whether it counts as written, for scheduling. */
    public boolean writes() {
      return writesInPlace() || (component.mutable() && !readOnly);
    }

    /** The component and variant. */
    public Key key() {
      return Key.of(component, variant);
    }
  }

  /** A {@code Lookup} of what {@code target} would give on one entity. */
  record OfLookup(OfComponent target) implements Binding {}

  /** The handle of the current entity's parent. */
  record OfParent(boolean optional) implements Binding {}

  /**
   * An {@code Index}, {@code Links} or {@code Nearby}.
   *
   * @param filters its {@code @With} and {@code @Without}
   */
  record OfIndex(Kind kind, ComponentModel component, String variant, Filters filters)
      implements Binding {
    /** Which of the three it is. */
    public enum Kind {
      INDEX(Api.INDEX),
      LINKS(Api.LINKS),
      NEARBY(Api.NEARBY);

      @SuppressWarnings("ImmutableEnumChecker") // A ClassName only caches its own text.
      public final ClassName type;

      Kind(ClassName type) {
        this.type = type;
      }
    }

    /** The component and variant. */
    public Key key() {
      return Key.of(component, variant);
    }

    /** The indexed component, and those that narrow the index. */
    public List<ComponentModel> named() {
      return Stream.concat(Stream.of(component), filters.named().stream()).toList();
    }
  }

  /** A {@code Query}. */
  record OfQuery(RowModel row) implements Binding {}

  /**
   * A resource.
   *
   * @param type its erased type
   * @param name empty for an unnamed one
   * @param declared its model, if the type is annotated
   */
  record OfResource(TypeName type, String name, boolean writes, @Nullable ResourceModel declared)
      implements Binding {}

  /**
   * An {@code EventWriter}, which sends, or an {@code EventReader}.
   *
   * @param readOnly whether it is marked {@code @Read}
   */
  record OfEvents(EventModel event, boolean sends, boolean readOnly) implements Binding {
    /** Whether it is a reader that may change the events, which all readers share. */
    public boolean writesInPlace() {
      return !sends && event.mutable() && !readOnly;
    }
  }
}
