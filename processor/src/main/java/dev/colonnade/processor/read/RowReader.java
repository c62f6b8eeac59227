package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.Site;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads {@code @Row} records and interfaces. */
final class RowReader {
  /** What an interface may declare again without asking for anything. */
  private static final Set<String> OBJECT_METHODS =
      Set.of("equals(java.lang.Object)", "hashCode()", "toString()");

  private final Catalog catalog;
  private final TypeElement type;
  private final Dialect dialect;
  private final BindingReader bindings;

  RowReader(Catalog catalog, TypeElement type) {
    this.catalog = catalog;
    this.type = type;
    this.dialect = catalog.dialects().of(type, "Row");
    this.bindings = new BindingReader(catalog, type, dialect);
  }

  RowModel read() {
    Site site = Sites.of(type);
    boolean isInterface = type.getKind() == ElementKind.INTERFACE && !dialect.isSealed(type);
    boolean sound =
        catalog.checkNoObstacle(type, dialect)
            && catalog.checkKind(
                type,
                KnownAnnotation.ROW,
                (dialect.isRecord(type) && !dialect.isObject(type)) || isInterface,
                dialect.recordInWords(type) + ", or an interface that is not sealed")
            && catalog.checkNotGeneric(type, KnownAnnotation.ROW)
            && catalog.checkNotPrivate(type);
    List<Parameter> fields = new ArrayList<>();
    if (sound && isInterface) {
      abstractMethods().forEach(method -> method(method).ifPresent(fields::add));
    } else if (sound) {
      dialect.fieldsOf(type).forEach(field -> field(field).ifPresent(fields::add));
    }
    List<? extends Element> inherited =
        isInterface ? catalog.elements().getAllMembers(type) : List.of();
    return new RowModel(
        ClassName.get(type),
        isInterface,
        new Signature(
            site,
            Mirrors.nameOf(type),
            Signature.Receiver.NONE,
            Mirrors.constructorsOf(type).size() > 1,
            List.copyOf(fields)),
        new FilterReader(catalog, type, dialect, KnownAnnotations.on(type), site).read(),
        sortedNames(ElementFilter.fieldsIn(inherited)),
        sortedNames(ElementFilter.typesIn(inherited)));
  }

  private static List<String> sortedNames(List<? extends Element> members) {
    return members.stream().map(Mirrors::nameOf).sorted().toList();
  }

  private boolean checkNotErased(Site site, String name, TypeMirror result) {
    boolean erased = BindingReader.isErasedByKapt(result);
    if (erased) {
      catalog.problems().add(site, Message.ERASED_BY_KAPT, name);
    }
    return !erased;
  }

  private Optional<Parameter> field(Variable field) {
    if (!checkNotErased(field.site(), field.name(), field.type())) {
      return Optional.empty();
    }
    Optional<Parameter> bound = bindings.rowField(field);
    if (bound.isEmpty()) {
      catalog
          .problems()
          .add(field.site(), Message.BAD_ROW_FIELD, field.name(), Mirrors.brief(field.type()));
    }
    return bound;
  }

  private Optional<Parameter> method(ExecutableElement method) {
    String name = Mirrors.nameOf(method);
    Site site = Mirrors.enclosing(method).equals(type) ? Sites.of(method) : Sites.of(type);
    TypeMirror result = resultOf(method);
    if (!checkNotErased(site, name, result)) {
      return Optional.empty();
    }
    String obstacle = null;
    Optional<Parameter> bound = Optional.empty();
    if (!method.getParameters().isEmpty()) {
      obstacle = "it takes parameters";
    } else if (name.equals("clone") || name.equals("finalize")) {
      obstacle = "its name is taken by a method of Object, so it needs another";
    } else {
      bound = bindings.rowField(new Variable(site, name, result, KnownAnnotations.on(method)));
    }
    if (bound.isEmpty()) {
      catalog
          .problems()
          .add(
              site,
              Message.BAD_ROW_METHOD,
              name,
              type.getSimpleName(),
              obstacle != null ? obstacle : "it returns " + Mirrors.brief(result));
    } else {
      catalog.checkNameable(result, type, site);
    }
    return bound;
  }

  /**
   * Its abstract methods, inherited ones included. They are in order of signature, since class
   * files need not keep the order of the source.
   */
  private Collection<ExecutableElement> abstractMethods() {
    Mirrors.supertypesOf(type)
        .forEach(parent -> parent.getInterfaces().forEach(Mirrors::requireResolved));
    List<ExecutableElement> all =
        Mirrors.supertypesOf(type).stream()
            .filter(parent -> parent.getKind().isInterface())
            .flatMap(parent -> Mirrors.methodsOf(parent).stream())
            .toList();
    Map<String, ExecutableElement> bySignature = new TreeMap<>();
    for (ExecutableElement method : all) {
      if (Mirrors.is(method, Modifier.ABSTRACT)
          && all.stream().noneMatch(other -> catalog.elements().overrides(other, method, type))) {
        bySignature.merge(
            Mirrors.signatureOf(method),
            method,
            (kept, other) ->
                catalog.types().isSubtype(resultOf(kept), resultOf(other)) ? kept : other);
      }
    }
    bySignature.keySet().removeAll(OBJECT_METHODS);
    return bySignature.values();
  }

  private TypeMirror resultOf(ExecutableElement method) {
    return ((ExecutableType) catalog.types().asMemberOf((DeclaredType) type.asType(), method))
        .getReturnType();
  }
}
