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
  static final List<KnownAnnotation> COMPONENT_FILTERS =
      List.of(KnownAnnotation.WITH, KnownAnnotation.WITHOUT, KnownAnnotation.ANY_OF);

  /** The annotations that choose or order entities one by one. */
  static final List<KnownAnnotation> ENTITY_FILTERS =
      List.of(
          KnownAnnotation.ADDED,
          KnownAnnotation.CHANGED,
          KnownAnnotation.SORTED_BY,
          KnownAnnotation.SORT_KEYS,
          KnownAnnotation.PARENTS_FIRST);

  private final Catalog catalog;
  private final TypeElement owner;
  private final Dialect dialect;
  private final KnownAnnotations annotations;
  private final Site site;

  FilterReader(
      Catalog catalog,
      TypeElement owner,
      Dialect dialect,
      KnownAnnotations annotations,
      Site site) {
    this.dialect = dialect;
    this.catalog = catalog;
    this.owner = owner;
    this.annotations = annotations;
    this.site = site;
  }

  Filters read() {
    if (annotations.has(KnownAnnotation.ANY_OF) && typesOf(KnownAnnotation.ANY_OF).isEmpty()) {
      catalog.problems().add(site, Message.EMPTY_FILTER);
    }
    return new Filters(
        listed(KnownAnnotation.WITH),
        listed(KnownAnnotation.WITHOUT),
        listed(KnownAnnotation.ANY_OF),
        listed(KnownAnnotation.ADDED),
        listed(KnownAnnotation.CHANGED),
        sortKeys());
  }

  /** The component or family that an annotation names; empty, and reported, if it is neither. */
  Optional<ComponentModel> component(KnownAnnotation annotation, TypeMirror type) {
    Optional<ComponentModel> component = catalog.componentOrFamily(type, site);
    if (component.isEmpty()) {
      catalog
          .problems()
          .add(site, Message.FILTER_NOT_A_COMPONENT, annotation.label(), Mirrors.brief(type));
    }
    return component;
  }

  private List<TypeMirror> typesOf(KnownAnnotation annotation) {
    return annotations.has(annotation)
        ? annotations.get(annotation).list("value", TypeMirror.class)
        : List.of();
  }

  private List<ComponentModel> listed(KnownAnnotation annotation) {
    return typesOf(annotation).stream()
        .flatMap(type -> component(annotation, type).stream())
        .toList();
  }

  private List<SortKey> sortKeys() {
    List<Attributes> keys = new ArrayList<>();
    if (annotations.has(KnownAnnotation.SORTED_BY)) {
      keys.add(annotations.get(KnownAnnotation.SORTED_BY));
    }
    if (annotations.has(KnownAnnotation.SORT_KEYS)) {
      annotations
          .get(KnownAnnotation.SORT_KEYS)
          .list("value", AnnotationMirror.class)
          .forEach(key -> keys.add(new Attributes(key)));
    }
    return keys.stream().flatMap(key -> sortKey(key).stream()).toList();
  }

  private Optional<SortKey> sortKey(Attributes key) {
    TypeMirror type = key.value("component", TypeMirror.class);
    return component(KnownAnnotation.SORTED_BY, type)
        .flatMap(
            component ->
                new SortKeyReader(catalog, owner, dialect, site)
                    .read(
                        component, type, key.value("field", String.class), key.flag("descending")));
  }
}
