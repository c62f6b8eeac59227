package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.FieldPath;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.SortKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/**
 * Follows the path of a {@code @SortedBy}: through columns as far as they go, then through objects.
 */
final class SortKeyReader {
  private final Catalog catalog;
  private final TypeElement owner;
  private final Dialect dialect;
  private final Site site;

  SortKeyReader(Catalog catalog, TypeElement owner, Dialect dialect, Site site) {
    this.dialect = dialect;
    this.catalog = catalog;
    this.owner = owner;
    this.site = site;
  }

  /** The key; empty, and reported, if the path leads to nothing that can be ordered. */
  Optional<SortKey> read(
      ComponentModel component, TypeMirror componentType, String path, boolean descending) {
    String column =
        component.data().columns().stream()
            .filter(candidate -> leadsTo(candidate, path))
            .map(FieldPath::dotted)
            .findFirst()
            .orElse("");
    List<String> steps = split(path);
    int stored = split(column).size();
    TypeMirror start = componentType;
    for (String step : steps.subList(0, stored)) {
      start = fieldType(start, step);
    }

    TypeMirror type = start;
    List<String> accessors = new ArrayList<>();
    for (String step : steps.subList(stored, steps.size())) {
      TypeElement element = Mirrors.elementOf(type);
      Optional<Getter> getter =
          element == null || !Mirrors.isNameable(catalog.erasure(element), owner)
              ? Optional.empty()
              : Getter.find(element, step, member -> Getter.isReachable(member, owner));
      if (getter.isEmpty()) {
        catalog.problems().add(site, Message.UNKNOWN_SORT_FIELD, path, Mirrors.brief(type), step);
        return Optional.empty();
      }
      accessors.add(getter.get().accessor());
      type =
          Getter.resultOf(catalog.types().asMemberOf((DeclaredType) type, getter.get().member()));
      Mirrors.requireResolved(type);
      if (type.getKind() == TypeKind.WILDCARD) {
        type = Objects.requireNonNullElse(((WildcardType) type).getExtendsBound(), type);
      }
    }
    if (!isOrdered(type)) {
      catalog.problems().add(site, Message.NOT_COMPARABLE, Mirrors.brief(type));
      return Optional.empty();
    }
    if (!accessors.isEmpty()) {
      catalog.checkNameable(start, owner, site);
    }
    SortKey.Computed computed =
        stored > 0 && accessors.isEmpty()
            ? null
            : new SortKey.Computed(TypeName.get(start), List.copyOf(accessors), TypeName.get(type));
    boolean mutable = component.mutable() && dialect.mayBeMutable(start);
    return Optional.of(new SortKey(component, column, descending, mutable, computed));
  }

  /** Only a column of references holds objects to go on from: an entity's holds numbers. */
  private static boolean leadsTo(FieldPath column, String path) {
    return path.equals(column.dotted())
        || (column.field().kind() == Field.Kind.REFERENCE
            && path.startsWith(column.dotted() + "."));
  }

  private static List<String> split(String path) {
    return path.isEmpty() ? List.of() : List.of(path.split("\\.", -1));
  }

  private static TypeMirror fieldType(TypeMirror value, String name) {
    TypeElement element = Mirrors.elementOf(value);
    TypeMirror type =
        Variable.fieldsOf(Objects.requireNonNull(element)).stream()
            .filter(field -> field.name().equals(name))
            .findFirst()
            .orElseThrow()
            .type();
    Mirrors.requireResolved(type);
    return type;
  }

  private static boolean isOrdered(TypeMirror type) {
    TypeElement element = Mirrors.elementOf(type);
    return element == null
        ? type.getKind().isPrimitive()
        : Mirrors.isSubtype(element, Api.ENTITY)
            || Mirrors.isSubtype(element, ClassName.get(Comparable.class));
  }
}
