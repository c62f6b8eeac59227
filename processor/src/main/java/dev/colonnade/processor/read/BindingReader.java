package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.ResourceModel;
import dev.colonnade.processor.model.Site;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Decides from a parameter's type and annotations what it receives. */
final class BindingReader {
  private static final Map<TypeName, Binding> BUILTINS =
      Map.of(
          Api.ENTITY,
          Binding.Builtin.ENTITY,
          Api.ENTITY_VIEW,
          Binding.Builtin.ENTITY_VIEW,
          Api.CHUNK,
          Binding.Builtin.CHUNK,
          Api.TIME,
          Binding.Builtin.TIME,
          Api.COMMANDS,
          Binding.Builtin.COMMANDS,
          Api.LATE_COMMANDS,
          Binding.Builtin.LATE_COMMANDS,
          Api.HIERARCHY,
          Binding.Builtin.HIERARCHY,
          Api.CAUSE,
          Binding.Builtin.CAUSE);

  private final Catalog catalog;
  private final Problems problems;
  private final TypeElement owner;
  private final Dialect dialect;

  /** Reads for code that is generated beside {@code owner}. */
  BindingReader(Catalog catalog, TypeElement owner, Dialect dialect) {
    this.dialect = dialect;
    this.catalog = catalog;
    this.problems = catalog.problems();
    this.owner = owner;
  }

  /** A parameter of a method; empty, and reported, if it binds to nothing. */
  Optional<Parameter> parameter(Variable variable) {
    Mirrors.requireResolved(variable.type());
    Optional<? extends Binding> binding = bind(variable);
    if (binding.isPresent() && !(binding.get() instanceof Binding.OfIndex)) {
      reject(
          variable,
          FilterReader.COMPONENT_FILTERS,
          "the method, or an Index, Links or Nearby parameter");
    }
    return binding.map(found -> finish(variable, found));
  }

  /** A field or method of a row; empty if it binds to nothing, which the caller reports. */
  Optional<Parameter> rowField(Variable variable) {
    Mirrors.requireResolved(variable.type());
    Optional<Binding> binding =
        Optional.ofNullable(BUILTINS.get(TypeName.get(variable.type())))
            .filter(Binding::isEntity)
            .or(
                () ->
                    component(variable, variable.type())
                        .filter(use -> use.form() != Binding.Form.COLUMNS));
    catalog.reject(
        variable.annotations(),
        List.of(KnownAnnotation.FROM_PARENT),
        variable.site(),
        "a field of a row",
        "a parameter of a @ForEach system");
    return binding.map(found -> finish(variable, found));
  }

  /** Whether the variable or its type is annotated {@code @Resource}. */
  static boolean isResource(Variable variable) {
    TypeElement type = Mirrors.elementOf(variable.type());
    return variable.annotations().has(KnownAnnotation.RESOURCE)
        || (type != null && KnownAnnotations.on(type).has(KnownAnnotation.RESOURCE));
  }

  /** Whether kapt put its placeholder for a type that did not exist when it wrote the stub. */
  static boolean isErasedByKapt(TypeMirror type) {
    TypeElement element = Mirrors.elementOf(type);
    return element != null
        && (element.getQualifiedName().contentEquals("error.NonExistentClass")
            || ((DeclaredType) type)
                .getTypeArguments().stream().anyMatch(BindingReader::isErasedByKapt));
  }

  private Optional<? extends Binding> bind(Variable variable) {
    TypeMirror type = variable.type();
    if (type.getKind().isPrimitive()) {
      problems.add(
          variable.site(), Message.PRIMITIVE_PARAMETER, variable.name(), Mirrors.brief(type));
      return Optional.empty();
    }
    if (type.getKind() == TypeKind.TYPEVAR) {
      problems.add(
          variable.site(), Message.GENERIC_PARAMETER, variable.name(), Mirrors.brief(type));
      return Optional.empty();
    }
    if (isErasedByKapt(type)) {
      problems.add(variable.site(), Message.ERASED_BY_KAPT, variable.name());
      return Optional.empty();
    }
    if (isResource(variable)) {
      return Optional.of(resource(variable));
    }
    TypeElement element = Mirrors.elementOf(type);
    if (element != null) {
      ClassName name = ClassName.get(element);
      Optional<Binding.OfIndex.Kind> index =
          Arrays.stream(Binding.OfIndex.Kind.values())
              .filter(kind -> kind.type.equals(name))
              .findFirst();
      if (name.equals(Api.ENTITY) && variable.annotations().has(KnownAnnotation.FROM_PARENT)) {
        return Optional.of(new Binding.OfParent(variable.annotations().has(KnownAnnotation.MAYBE)));
      } else if (index.isPresent()) {
        return withArgument(
            variable, "a component", argument -> index(index.get(), variable, argument));
      } else if (BUILTINS.containsKey(name)) {
        return Optional.of(BUILTINS.get(name));
      } else if (name.equals(Api.LOOKUP)) {
        return withArgument(
            variable,
            "a component, a family or a view",
            argument ->
                component(variable, argument.asType())
                    .filter(use -> use.form() != Binding.Form.COLUMNS)
                    .map(Binding.OfLookup::new));
      } else if (name.equals(Api.QUERY)) {
        return withArgument(
            variable,
            "a @Row type",
            argument ->
                annotated(argument, KnownAnnotation.ROW)
                    .map(
                        row ->
                            new Binding.OfQuery(catalog.used(catalog.row(row), variable.site()))));
      } else if (name.equals(Api.EVENT_READER) || name.equals(Api.EVENT_WRITER)) {
        return withArgument(
            variable,
            "an @Event record",
            argument ->
                annotated(argument, KnownAnnotation.EVENT)
                    .map(
                        event ->
                            new Binding.OfEvents(
                                catalog.used(catalog.event(event), variable.site()),
                                name.equals(Api.EVENT_WRITER),
                                variable.annotations().has(KnownAnnotation.READ))));
      } else if (element.getKind().isInterface() && Mirrors.isSubtype(element, Api.WORLD)) {
        return Optional.of(Binding.Builtin.WORLD);
      }
    }
    Optional<Binding.OfComponent> component = component(variable, type);
    if (component.isEmpty()) {
      problems.add(variable.site(), Message.NOT_A_COMPONENT, variable.name(), Mirrors.brief(type));
    }
    return component;
  }

  private static Optional<TypeElement> annotated(TypeElement type, KnownAnnotation annotation) {
    return Optional.of(type).filter(candidate -> KnownAnnotations.on(candidate).has(annotation));
  }

  private Optional<Binding> withArgument(
      Variable variable, String expected, Function<TypeElement, Optional<Binding>> binder) {
    Optional<Binding> binding =
        ((DeclaredType) variable.type())
            .getTypeArguments().stream().findFirst().map(Mirrors::elementOf).flatMap(binder);
    if (binding.isEmpty()) {
      problems.add(
          variable.site(),
          Message.BAD_TYPE_ARGUMENT,
          variable.name(),
          Mirrors.brief(variable.type()),
          expected);
    }
    return binding;
  }

  private Optional<Binding> index(
      Binding.OfIndex.Kind kind, Variable variable, TypeElement argument) {
    KnownAnnotations annotations = variable.annotations();
    return catalog
        .componentOrFamily(argument.asType(), variable.site())
        .filter(component -> !component.isFamily())
        .map(
            component ->
                new Binding.OfIndex(
                    kind,
                    component,
                    annotations.text(KnownAnnotation.VARIANT),
                    new FilterReader(catalog, owner, dialect, annotations, variable.site())
                        .read()));
  }

  private Binding resource(Variable variable) {
    TypeElement element = Mirrors.elementOf(variable.type());
    ResourceModel declared =
        element != null && KnownAnnotations.on(element).has(KnownAnnotation.RESOURCE)
            ? catalog.used(catalog.resource(element), variable.site())
            : null;
    catalog.checkNameable(variable.type(), owner, variable.site());
    return new Binding.OfResource(
        Names.erase(TypeName.get(variable.type())),
        variable.annotations().text(KnownAnnotation.RESOURCE),
        dialect.mayBeMutable(variable.type()) && !variable.annotations().has(KnownAnnotation.READ),
        declared);
  }

  private Optional<Binding.OfComponent> component(Variable variable, TypeMirror type) {
    TypeElement element = Mirrors.elementOf(type);
    if (element == null) {
      return Optional.empty();
    }
    KnownAnnotations annotations = variable.annotations();
    return catalog
        .componentOrFamily(type, variable.site())
        .or(() -> catalog.viewedBy(element))
        .map(
            component ->
                new Binding.OfComponent(
                    component,
                    formOf(ClassName.get(element), component),
                    annotations.text(KnownAnnotation.VARIANT),
                    annotations.has(KnownAnnotation.MAYBE),
                    annotations.has(KnownAnnotation.READ),
                    annotations.has(KnownAnnotation.FROM_PARENT)));
  }

  private static Binding.Form formOf(ClassName type, ComponentModel component) {
    if (type.equals(component.type())) {
      return Binding.Form.INSTANCE;
    }
    if (type.equals(component.view())) {
      return Binding.Form.VIEW;
    }
    return type.equals(component.mutableView()) ? Binding.Form.MUTABLE_VIEW : Binding.Form.COLUMNS;
  }

  private Parameter finish(Variable variable, Binding binding) {
    if (binding instanceof Binding.OfComponent use) {
      checkAnnotations(variable, use);
    } else {
      if (!(binding instanceof Binding.OfParent)) {
        reject(variable, List.of(KnownAnnotation.MAYBE), "a component or a view");
        reject(variable, List.of(KnownAnnotation.FROM_PARENT), "a component, a view or an Entity");
      }
      if (binding instanceof Binding.OfLookup lookup) {
        checkAnnotations(variable, lookup.target());
      } else if (binding instanceof Binding.OfIndex index) {
        checkVariant(variable, index.component(), index.variant());
      } else {
        reject(
            variable,
            List.of(KnownAnnotation.VARIANT),
            "a component, a view, a Lookup or an index");
        boolean isReader = binding instanceof Binding.OfEvents events && !events.sends();
        if (!isReader && !(binding instanceof Binding.OfResource)) {
          reject(
              variable,
              List.of(KnownAnnotation.READ),
              "a component, a Lookup, a resource, an EventReader or a field of a row");
        }
      }
    }
    return new Parameter(variable.site(), variable.name(), TypeName.get(variable.type()), binding);
  }

  private void reject(Variable variable, List<KnownAnnotation> annotations, String rightPlace) {
    catalog.reject(
        variable.annotations(),
        annotations,
        variable.site(),
        "'" + variable.name() + "'",
        rightPlace);
  }

  private void checkAnnotations(Variable variable, Binding.OfComponent use) {
    Site site = variable.site();
    if (use.form() == Binding.Form.MUTABLE_VIEW && (use.readOnly() || use.fromParent())) {
      KnownAnnotation annotation =
          use.fromParent() ? KnownAnnotation.FROM_PARENT : KnownAnnotation.READ;
      problems.add(
          site,
          Message.READ_ONLY_MUTABLE,
          variable.name(),
          annotation.label(),
          use.component().view().simpleName());
    }
    checkVariant(variable, use.component(), use.variant());
  }

  private void checkVariant(Variable variable, ComponentModel component, String variant) {
    Site site = variable.site();
    if (variable.annotations().has(KnownAnnotation.VARIANT)) {
      if (variant.isBlank()) {
        problems.add(
            site, Message.BAD_NAME, variant, "the name of a variant", "a name that is not blank");
      } else if (component.isFamily()) {
        problems.add(site, Message.VARIANT_OF_FAMILY, variable.name(), component.name());
      }
    }
  }
}
