package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the user's types from which a declaration's code follows. */
public final class Origins {
  private final NavigableSet<ClassName> types = new TreeSet<>();
  private final Set<ClassName> visitedComponents = new HashSet<>();

  private Origins() {}

  /** Its own type, and those that its model mentions at any depth. */
  public static NavigableSet<ClassName> of(Declaration declaration) {
    Origins origins = new Origins();
    origins.add(declaration);
    return Collections.unmodifiableNavigableSet(origins.types);
  }

  private void add(Declaration declaration) {
    types.add(declaration.type());
    if (declaration instanceof ComponentModel component) {
      if (visitedComponents.add(component.type())) {
        addData(component.data());
        Stream.ofNullable(component.family()).forEach(types::add);
        component.members().forEach(this::add);
      }
    } else if (declaration instanceof EventModel event) {
      addData(event.data());
    } else if (declaration instanceof ResourceModel resource) {
      addData(resource.data());
    } else if (declaration instanceof RowModel row) {
      addParameters(row.signature());
      row.filters().named().forEach(this::add);
    } else if (declaration instanceof SystemClassModel owner) {
      owner.calls().forEach(this::addParameters);
      owner.systems().forEach(system -> system.filters().named().forEach(this::add));
      owner.hooks().forEach(hook -> add(hook.subject()));
      owner.inherited().forEach(part -> add(part.parent()));
    } else if (declaration instanceof WorldModel world) {
      Stream.<List<? extends Declaration>>of(
              world.components(), world.events(), world.resources(), world.rows(), world.classes())
          .flatMap(List::stream)
          .forEach(this::add);
    }
  }

  private void addParameters(Signature signature) {
    for (Parameter parameter : signature.parameters()) {
      Binding binding = parameter.binding();
      if (binding instanceof Binding.OfComponent use) {
        add(use.component());
      } else if (binding instanceof Binding.OfLookup lookup) {
        add(lookup.target().component());
      } else if (binding instanceof Binding.OfIndex index) {
        index.named().forEach(this::add);
      } else if (binding instanceof Binding.OfQuery query) {
        add(query.row());
      } else if (binding instanceof Binding.OfEvents use) {
        add(use.event());
      } else if (binding instanceof Binding.OfResource use
          && use.type() instanceof ClassName type) {
        types.add(type);
        Stream.ofNullable(use.declared()).forEach(this::add);
      }
    }
  }

  private void addData(DataModel data) {
    data.enums().forEach(types::add);
    data.contents().composites().forEach(composite -> types.add(composite.type()));
    for (FieldPath path : data.paths()) {
      if (!path.isColumn() && path.field().type() instanceof ClassName flattened) {
        types.add(flattened);
      }
    }
  }
}
