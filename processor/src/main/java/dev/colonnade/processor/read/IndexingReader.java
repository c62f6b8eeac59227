package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Composite;
import dev.colonnade.processor.model.DataModel;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.FieldPath;
import dev.colonnade.processor.model.Indexing;
import dev.colonnade.processor.model.Site;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code @Link} and {@code @Spatial}. One with a mistake still counts, so that the parameters
 * which rely on it add no second error.
 */
final class IndexingReader {
  private static final String IN_COLUMN =
      "a field of a component that is stored in columns, or of a record that one flattens";

  private final Catalog catalog;
  private final TypeElement component;
  private final DataModel data;

  IndexingReader(Catalog catalog, TypeElement component, DataModel data) {
    this.catalog = catalog;
    this.component = component;
    this.data = data;
  }

  /** Reports the two annotations where they stand on any type, if they can have no effect there. */
  static void checkPlaces(Catalog catalog, TypeElement type) {
    KnownAnnotations own = KnownAnnotations.on(type);
    boolean inColumns = isStoredInColumns(type);
    if (!inColumns) {
      catalog.reject(
          own,
          List.of(KnownAnnotation.SPATIAL),
          Sites.of(type),
          own.has(KnownAnnotation.COMPONENT)
              ? "a component that is stored by reference, whose changes the world cannot see"
              : "a type that is not a component",
          "a @Component record");
    }
    boolean mayBeFlattened =
        Mirrors.isRecord(type)
            && own.among(
                    List.of(
                        KnownAnnotation.COMPONENT,
                        KnownAnnotation.EVENT,
                        KnownAnnotation.RESOURCE,
                        KnownAnnotation.ROW))
                .isEmpty();
    for (Variable link : linksOf(type)) {
      if (!inColumns && !mayBeFlattened) {
        catalog.reject(
            link.annotations(),
            List.of(KnownAnnotation.LINK),
            link.site(),
            "a field of " + type.getSimpleName(),
            IN_COLUMN);
      } else {
        checkIsEntity(catalog, link, link.site(), link.name());
      }
    }
    for (ExecutableElement method : Mirrors.methodsOf(type)) {
      // A record's accessor has the annotations of its field.
      if (type.getRecordComponents().stream().noneMatch(field -> isAccessor(method, field))) {
        catalog.reject(
            KnownAnnotations.on(method),
            List.of(KnownAnnotation.LINK),
            Sites.of(method),
            "this method",
            IN_COLUMN);
      }
    }
  }

  Indexing read() {
    Map<String, String> links = new LinkedHashMap<>();
    addLinks(component, data.fields(), "", links);
    checkHeldLinks();
    return new Indexing(Collections.unmodifiableMap(links), spatial());
  }

  private static boolean isStoredInColumns(TypeElement type) {
    KnownAnnotations own = KnownAnnotations.on(type);
    return own.has(KnownAnnotation.COMPONENT)
        && (Mirrors.isRecord(type)
            ? !own.has(KnownAnnotation.BY_REFERENCE)
            : own.get(KnownAnnotation.COMPONENT).isTrue("flatten"));
  }

  private static boolean isAccessor(ExecutableElement method, RecordComponentElement field) {
    return method.getParameters().isEmpty() && Mirrors.nameOf(method).equals(Mirrors.nameOf(field));
  }

  private static void checkIsEntity(Catalog catalog, Variable link, Site site, String name) {
    boolean byReference = link.annotations().has(KnownAnnotation.BY_REFERENCE);
    if (Mirrors.isResolved(link.type())
        && (byReference || !TypeName.get(link.type()).equals(Api.ENTITY))) {
      String what = byReference ? "stored by reference" : "of type " + Mirrors.brief(link.type());
      catalog.problems().add(site, Message.LINK_NOT_ENTITY, name, what);
    }
  }

  private static List<Variable> linksOf(TypeElement type) {
    return Variable.fieldsOf(type).stream()
        .filter(field -> field.annotations().has(KnownAnnotation.LINK))
        .toList();
  }

  private void addLinks(
      TypeElement type, List<Field> fields, String prefix, Map<String, String> links) {
    List<Variable> variables = Variable.fieldsOf(type);
    for (int i = 0; i < variables.size(); i++) {
      Variable variable = variables.get(i);
      if (variable.annotations().has(KnownAnnotation.LINK)) {
        VariableElement policy =
            variable.annotations().get(KnownAnnotation.LINK).value("value", VariableElement.class);
        links.put(prefix + variable.name(), Mirrors.nameOf(policy));
        // checkPlaces sees neither class files nor the types that a later round generates.
        if (!catalog.isCompiled(ClassName.get(type))) {
          checkIsEntity(catalog, variable, Sites.of(component), prefix + variable.name());
        } else if (isStoredInColumns(component)) {
          checkIsEntity(catalog, variable, variable.site(), variable.name());
        }
      } else if (i < fields.size() && fields.get(i).kind() == Field.Kind.FLATTENED) {
        addLinks(
            Objects.requireNonNull(Mirrors.elementOf(variable.type())),
            fields.get(i).fields(),
            prefix + variable.name() + ".",
            links);
      }
    }
  }

  /** A component that is held as mere data is a copy, whose links nobody expects to be followed. */
  private void checkHeldLinks() {
    data.contents().composites().stream()
        .filter(held -> held.kind() == Composite.Kind.RECORD)
        .flatMap(held -> Stream.ofNullable(catalog.find(held.type())))
        .filter(
            held ->
                !KnownAnnotations.on(held).has(KnownAnnotation.COMPONENT)
                    && !linksOf(held).isEmpty())
        .findFirst()
        .ifPresent(
            held ->
                catalog
                    .problems()
                    .add(
                        Sites.of(component),
                        Message.LINK_OUT_OF_REACH,
                        component.getSimpleName(),
                        held.getSimpleName()));
  }

  private Indexing.@Nullable Spatial spatial() {
    KnownAnnotations own = KnownAnnotations.on(component);
    if (!own.has(KnownAnnotation.SPATIAL)) {
      return null;
    }
    double cell = own.get(KnownAnnotation.SPATIAL).value("cell", Number.class).doubleValue();
    List<String> paths = own.get(KnownAnnotation.SPATIAL).list("fields", String.class);
    boolean cellIsSound = cell > 0 && Double.isFinite(cell);
    if (isStoredInColumns(component)) {
      if (!cellIsSound) {
        catalog
            .problems()
            .add(Sites.of(component), Message.BAD_CELL, component.getSimpleName(), cell);
      }
      checkCoordinates(paths);
    }
    return new Indexing.Spatial(cellIsSound ? cell : 1, paths);
  }

  private void checkCoordinates(List<String> paths) {
    List<String> numbers =
        data.columns().stream()
            .filter(column -> column.field().isNumber())
            .map(FieldPath::dotted)
            .toList();
    whyNotCoordinates(paths, numbers)
        .ifPresent(
            why ->
                catalog
                    .problems()
                    .add(
                        Sites.of(component),
                        Message.BAD_SPATIAL_FIELDS,
                        component.getSimpleName(),
                        why,
                        numbers));
  }

  private Optional<String> whyNotCoordinates(List<String> paths, List<String> numbers) {
    for (String path : paths) {
      if (!numbers.contains(path)) {
        boolean exists = data.paths().stream().anyMatch(own -> own.dotted().equals(path));
        return Optional.of(
            "'"
                + path
                + "', which "
                + (exists ? "is not a primitive number" : "is not one of its fields"));
      } else if (paths.indexOf(path) != paths.lastIndexOf(path)) {
        return Optional.of("'" + path + "' twice");
      }
    }
    return paths.size() == 2 || paths.size() == 3
        ? Optional.empty()
        : Optional.of(paths.size() + " of its fields");
  }
}
