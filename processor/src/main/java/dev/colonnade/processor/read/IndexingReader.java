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
  private final Dialect dialect;
  private final DataModel data;

  IndexingReader(Catalog catalog, TypeElement component, Dialect dialect, DataModel data) {
    this.dialect = dialect;
    this.catalog = catalog;
    this.component = component;
    this.data = data;
  }

  /** Reports the two annotations where they stand on any type, if they can have no effect there. */
  static void checkPlaces(Catalog catalog, TypeElement type) {
    KnownAnnotations own = KnownAnnotations.on(type);
    Dialect dialect = catalog.dialects().own();
    if (dialect.obstacleIn(type).filter(obstacle -> !obstacle.isDeliberate()).isPresent()
        && own.has(KnownAnnotation.COMPONENT)
        && !own.has(KnownAnnotation.BY_REFERENCE)) {
      // What keeps it from being a value is reported, and anything here would be an echo.
      return;
    }
    boolean inColumns = isStoredInColumns(type, dialect);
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
        dialect.isRecord(type)
            && own.among(
                    List.of(
                        KnownAnnotation.COMPONENT,
                        KnownAnnotation.EVENT,
                        KnownAnnotation.RESOURCE,
                        KnownAnnotation.ROW))
                .isEmpty();
    for (Variable link : linksOf(type, dialect)) {
      if (!inColumns && !mayBeFlattened) {
        catalog.reject(
            link.annotations(),
            List.of(KnownAnnotation.LINK),
            link.site(),
            "a field of " + type.getSimpleName(),
            IN_COLUMN);
      } else {
        checkIsEntity(catalog, link, dialect.nullnessOf(type, link), link.site(), link.name());
      }
    }
    for (ExecutableElement method : Mirrors.methodsOf(type)) {
      // A record's accessor has the annotations of its field.
      if (KnownAnnotations.on(method).has(KnownAnnotation.LINK)
          && !dialect.isAccessor(method, type)) {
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

  private static boolean isStoredInColumns(TypeElement type, Dialect dialect) {
    KnownAnnotations own = KnownAnnotations.on(type);
    return own.has(KnownAnnotation.COMPONENT)
        && (dialect.isRecord(type)
            ? !own.has(KnownAnnotation.BY_REFERENCE)
            : own.get(KnownAnnotation.COMPONENT).isTrue("flatten"));
  }

  private static void checkIsEntity(
      Catalog catalog, Variable link, Field.Nullness nullness, Site site, String name) {
    boolean byReference = link.annotations().has(KnownAnnotation.BY_REFERENCE);
    if (Mirrors.isResolved(link.type())
        && (byReference || !TypeName.get(link.type()).equals(Api.ENTITY))) {
      String what = byReference ? "stored by reference" : "of type " + Mirrors.brief(link.type());
      catalog.problems().add(site, Message.LINK_NOT_ENTITY, name, what);
    } else if (nullness == Field.Nullness.NULLABLE) {
      catalog
          .problems()
          .add(
              site,
              Message.LINK_NOT_ENTITY,
              name,
              "nullable, where Entity.NONE stands for no entity");
    }
  }

  private static List<Variable> linksOf(TypeElement type, Dialect dialect) {
    return dialect.fieldsOf(type).stream()
        .filter(field -> field.annotations().has(KnownAnnotation.LINK))
        .toList();
  }

  private void addLinks(
      TypeElement type, List<Field> fields, String prefix, Map<String, String> links) {
    List<Variable> variables = dialect.fieldsOf(type);
    for (int i = 0; i < variables.size(); i++) {
      Variable variable = variables.get(i);
      if (variable.annotations().has(KnownAnnotation.LINK)) {
        VariableElement policy =
            variable.annotations().get(KnownAnnotation.LINK).value("value", VariableElement.class);
        links.put(prefix + variable.name(), Mirrors.nameOf(policy));
        Field.Nullness nullness = dialect.nullnessOf(type, variable);
        // checkPlaces sees neither class files nor the types that a later round generates.
        if (!catalog.isCompiled(ClassName.get(type))) {
          checkIsEntity(catalog, variable, nullness, Sites.of(component), prefix + variable.name());
        } else if (isStoredInColumns(component, dialect)) {
          checkIsEntity(catalog, variable, nullness, variable.site(), variable.name());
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
                    && !linksOf(held, dialect).isEmpty())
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
    if (isStoredInColumns(component, dialect)) {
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
