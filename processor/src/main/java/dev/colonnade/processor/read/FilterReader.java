package dev.colonnade.processor.read;

import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Filters;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.SortKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Reads the filters and sort keys of one system or row. */
final class FilterReader {
  /** The annotations that choose entities by the components they have. */
  static final List<Mark> SHAPE_MARKS = List.of(Mark.WITH, Mark.WITHOUT, Mark.ANY_OF);

  /** The annotations that choose or order entities one by one. */
  static final List<Mark> ENTITY_MARKS =
      List.of(Mark.ADDED, Mark.CHANGED, Mark.SORTED_BY, Mark.SORT_KEYS, Mark.PARENTS_FIRST);

  private final Catalog catalog;
  private final TypeElement owner;
  private final Marks marks;
  private final Site site;

  FilterReader(Catalog catalog, TypeElement owner, Marks marks, Site site) {
    this.catalog = catalog;
    this.owner = owner;
    this.marks = marks;
    this.site = site;
  }

  Filters read() {
    if (marks.has(Mark.ANY_OF) && typesOf(Mark.ANY_OF).isEmpty()) {
      catalog.problems().add(site, Message.EMPTY_FILTER);
    }
    return new Filters(
        listed(Mark.WITH),
        listed(Mark.WITHOUT),
        listed(Mark.ANY_OF),
        listed(Mark.ADDED),
        listed(Mark.CHANGED),
        sortKeys());
  }

  /** The component or family that an annotation names; empty, and reported, if it is neither. */
  Optional<ComponentModel> component(Mark mark, TypeMirror type) {
    Optional<ComponentModel> component = catalog.componentOrFamily(type, site);
    if (component.isEmpty()) {
      catalog
          .problems()
          .add(site, Message.FILTER_NOT_A_COMPONENT, mark.label(), Mirrors.brief(type));
    }
    return component;
  }

  private List<TypeMirror> typesOf(Mark mark) {
    return marks.has(mark) ? marks.get(mark).list("value", TypeMirror.class) : List.of();
  }

  private List<ComponentModel> listed(Mark mark) {
    return typesOf(mark).stream().flatMap(type -> component(mark, type).stream()).toList();
  }

  private List<SortKey> sortKeys() {
    List<Attributes> keys = new ArrayList<>();
    if (marks.has(Mark.SORTED_BY)) {
      keys.add(marks.get(Mark.SORTED_BY));
    }
    if (marks.has(Mark.SORT_KEYS)) {
      marks
          .get(Mark.SORT_KEYS)
          .list("value", AnnotationMirror.class)
          .forEach(key -> keys.add(new Attributes(key)));
    }
    return keys.stream().flatMap(key -> sortKey(key).stream()).toList();
  }

  private Optional<SortKey> sortKey(Attributes key) {
    TypeMirror type = key.value("component", TypeMirror.class);
    return component(Mark.SORTED_BY, type)
        .flatMap(
            component ->
                new SortKeyReader(catalog, owner, site)
                    .read(
                        component, type, key.value("field", String.class), key.flag("descending")));
  }
}
