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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Decides from a parameter's type and annotations what it receives. */
final class BindingReader {
  private static final Map<ClassName, Binding> BUILTINS =
      Map.of(
          Api.ENTITY, Binding.Builtin.ENTITY,
          Api.CHUNK, Binding.Builtin.CHUNK,
          Api.TIME, Binding.Builtin.TIME,
          Api.COMMANDS, Binding.Builtin.COMMANDS,
          Api.LATE_COMMANDS, Binding.Builtin.LATE_COMMANDS);

  private final Catalog catalog;
  private final Problems problems;
  private final TypeElement owner;

  /** Reads for code that is generated beside {@code owner}. */
  BindingReader(Catalog catalog, TypeElement owner) {
    this.catalog = catalog;
    this.problems = catalog.problems();
    this.owner = owner;
  }

  /** A parameter of a method; empty, and reported, if it binds to nothing. */
  Optional<Parameter> parameter(Variable variable) {
    Mirrors.requireResolved(variable.type());
    return bind(variable).map(binding -> finish(variable, binding));
  }

  /** A field of a row; empty, and reported, if it binds to nothing. */
  Optional<Parameter> rowField(Variable variable) {
    Mirrors.requireResolved(variable.type());
    Optional<? extends Binding> binding =
        TypeName.get(variable.type()).equals(Api.ENTITY)
            ? Optional.of(Binding.Builtin.ENTITY)
            : component(variable, variable.type())
                .filter(use -> use.form() != Binding.Form.COLUMNS);
    if (binding.isEmpty()) {
      problems.add(
          variable.site(), Message.BAD_ROW_FIELD, variable.name(), Mirrors.brief(variable.type()));
    }
    catalog.reject(
        variable.marks(),
        List.of(Mark.FROM_PARENT),
        variable.site(),
        "a field of a row",
        "a parameter of a @ForEach system");
    return binding.map(found -> finish(variable, found));
  }

  /** Whether the variable or its type is annotated {@code @Resource}. */
  static boolean isResource(Variable variable) {
    TypeElement type = Mirrors.elementOf(variable.type());
    return variable.marks().has(Mark.RESOURCE)
        || (type != null && Marks.on(type).has(Mark.RESOURCE));
  }

  private Optional<? extends Binding> bind(Variable variable) {
    TypeMirror type = variable.type();
    if (type.getKind().isPrimitive()) {
      problems.add(
          variable.site(), Message.PRIMITIVE_PARAMETER, variable.name(), Mirrors.brief(type));
      return Optional.empty();
    }
    if (isResource(variable)) {
      return Optional.of(resource(variable));
    }
    TypeElement element = Mirrors.elementOf(type);
    if (element != null) {
      ClassName name = ClassName.get(element);
      if (BUILTINS.containsKey(name)) {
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
            "a @Row record",
            argument ->
                marked(argument, Mark.ROW)
                    .map(
                        row ->
                            new Binding.OfQuery(catalog.used(catalog.row(row), variable.site()))));
      } else if (name.equals(Api.EVENT_READER) || name.equals(Api.EVENT_WRITER)) {
        return withArgument(
            variable,
            "an @Event record",
            argument ->
                marked(argument, Mark.EVENT)
                    .map(
                        event ->
                            new Binding.OfEvents(
                                catalog.used(catalog.event(event), variable.site()),
                                name.equals(Api.EVENT_WRITER))));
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

  private static Optional<TypeElement> marked(TypeElement type, Mark mark) {
    return Optional.of(type).filter(candidate -> Marks.on(candidate).has(mark));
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

  private Binding resource(Variable variable) {
    TypeElement element = Mirrors.elementOf(variable.type());
    ResourceModel declared =
        element != null && Marks.on(element).has(Mark.RESOURCE)
            ? catalog.used(catalog.resource(element), variable.site())
            : null;
    catalog.checkNameable(variable.type(), owner, variable.site());
    return new Binding.OfResource(
        Names.erase(TypeName.get(variable.type())),
        variable.marks().text(Mark.RESOURCE),
        Mirrors.mayBeMutable(variable.type()) && !variable.marks().has(Mark.READ),
        declared);
  }

  private Optional<Binding.OfComponent> component(Variable variable, TypeMirror type) {
    TypeElement element = Mirrors.elementOf(type);
    if (element == null) {
      return Optional.empty();
    }
    Marks marks = variable.marks();
    return catalog
        .componentOrFamily(type, variable.site())
        .or(() -> catalog.viewedBy(element))
        .map(
            component ->
                new Binding.OfComponent(
                    component,
                    formOf(ClassName.get(element), component),
                    marks.text(Mark.VARIANT),
                    marks.has(Mark.MAYBE),
                    marks.has(Mark.READ),
                    marks.has(Mark.FROM_PARENT)));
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
      checkMarks(variable, use);
    } else {
      reject(variable, List.of(Mark.MAYBE, Mark.FROM_PARENT), "a component or a view");
      if (binding instanceof Binding.OfLookup lookup) {
        checkMarks(variable, lookup.target());
      } else {
        reject(variable, List.of(Mark.VARIANT), "a component, a view or a Lookup");
        if (!(binding instanceof Binding.OfResource)) {
          reject(
              variable,
              List.of(Mark.READ),
              "a component, a Lookup, a resource or a field of a row");
        }
      }
    }
    return new Parameter(variable.site(), variable.name(), TypeName.get(variable.type()), binding);
  }

  private void reject(Variable variable, List<Mark> marks, String rightPlace) {
    catalog.reject(
        variable.marks(), marks, variable.site(), "'" + variable.name() + "'", rightPlace);
  }

  private void checkMarks(Variable variable, Binding.OfComponent use) {
    Site site = variable.site();
    if (use.form() == Binding.Form.MUTABLE_VIEW && (use.readOnly() || use.fromParent())) {
      Mark mark = use.fromParent() ? Mark.FROM_PARENT : Mark.READ;
      problems.add(
          site,
          Message.READ_ONLY_MUTABLE,
          variable.name(),
          mark.label(),
          use.component().view().simpleName());
    }
    if (variable.marks().has(Mark.VARIANT)) {
      if (use.variant().isBlank()) {
        problems.add(
            site,
            Message.BAD_NAME,
            use.variant(),
            "the name of a variant",
            "a name that is not blank");
      } else if (use.component().isFamily()) {
        problems.add(site, Message.VARIANT_OF_FAMILY, variable.name(), use.component().name());
      }
    }
  }
}
