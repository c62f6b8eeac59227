package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.EventModel;
import dev.colonnade.processor.model.ResourceModel;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.SystemClassModel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Gathers the types that one world knows: those that it names, and their neighbours. */
final class WorldContents {
  private final Catalog catalog;
  private final Site site;
  private final SortedMap<ClassName, ComponentModel> components = new TreeMap<>();
  private final SortedMap<ClassName, EventModel> events = new TreeMap<>();
  private final SortedMap<ClassName, ResourceModel> resources = new TreeMap<>();
  private final Set<ClassName> namedResources = new HashSet<>();
  private final SortedMap<ClassName, RowModel> rows = new TreeMap<>();
  private final Set<String> packages = new HashSet<>();

  /** One type from each package that is yet to be searched. */
  private final Deque<ClassName> unsearched = new ArrayDeque<>();

  WorldContents(Catalog catalog, TypeElement world) {
    this.catalog = catalog;
    this.site = Sites.of(world);
    notePackage(ClassName.get(world));
  }

  List<ComponentModel> components() {
    return List.copyOf(components.values());
  }

  List<EventModel> events() {
    return List.copyOf(events.values());
  }

  List<ResourceModel> resources() {
    return List.copyOf(resources.values());
  }

  Set<ClassName> namedResources() {
    return Set.copyOf(namedResources);
  }

  List<RowModel> rows() {
    return List.copyOf(rows.values());
  }

  void addNamedBy(SystemClassModel owner) {
    owner.calls().forEach(this::addParameters);
    owner.systems().forEach(system -> system.filters().named().forEach(this::add));
    owner.hooks().forEach(hook -> add(hook.subject()));
  }

  void include(TypeMirror type) {
    List<Declaration> declarations = new ArrayList<>();
    TypeElement element = Mirrors.elementOf(type);
    if (element != null) {
      declarations.addAll(declaredBy(element));

      declarations.forEach(declaration -> catalog.used(declaration, site));
      if (Catalog.isFamily(element)) {
        catalog.componentOrFamily(type, site).ifPresent(declarations::add);
      }
    }
    if (declarations.isEmpty()) {
      catalog.problems().add(site, Message.BAD_INCLUDE, Mirrors.brief(type));
    }
    declarations.forEach(this::add);
  }

  /**
   * Adds all others in the packages met so far. It asks the compiler for a package's members, so
   * that a build which recompiles only some of them finds the same as a clean one.
   */
  void addNeighbours() {
    while (!unsearched.isEmpty()) {
      PackageElement members = Mirrors.packageOf(catalog.get(unsearched.remove()));
      Mirrors.typesIn(members.getEnclosedElements())
          .flatMap(type -> declaredBy(type).stream())
          .filter(catalog::isProcessed)
          .forEach(this::addNeighbour);
    }
  }

  private void addNeighbour(Declaration declaration) {
    if (declaration instanceof ResourceModel resource) {
      resources.put(resource.type(), resource);
    } else {
      add(declaration);
    }
  }

  private List<Declaration> declaredBy(TypeElement type) {
    KnownAnnotations annotations = KnownAnnotations.on(type);
    List<Declaration> declarations = new ArrayList<>();
    if (annotations.has(KnownAnnotation.COMPONENT)) {
      declarations.add(catalog.component(type));
    }
    if (annotations.has(KnownAnnotation.EVENT)) {
      declarations.add(catalog.event(type));
    }
    if (annotations.has(KnownAnnotation.RESOURCE)) {
      declarations.add(catalog.resource(type));
    }
    if (annotations.has(KnownAnnotation.ROW)) {
      declarations.add(catalog.row(type));
    }
    return declarations;
  }

  private void addParameters(Signature signature) {
    signature.components().forEach(use -> add(use.component()));
    signature.bindings(Binding.OfLookup.class).forEach(lookup -> add(lookup.target().component()));
    signature.bindings(Binding.OfIndex.class).forEach(index -> index.named().forEach(this::add));
    signature.bindings(Binding.OfQuery.class).forEach(query -> add(query.row()));
    signature.bindings(Binding.OfEvents.class).forEach(use -> add(use.event()));
    signature
        .bindings(Binding.OfResource.class)
        .forEach(use -> Optional.ofNullable(use.declared()).ifPresent(this::add));
  }

  private void add(Declaration declaration) {
    if (declaration instanceof ResourceModel resource) {
      resources.put(resource.type(), resource);
      namedResources.add(resource.type());
      return;
    }
    notePackage(declaration.type());
    if (declaration instanceof ComponentModel component) {
      if (component.isFamily()) {
        component.members().forEach(member -> add(catalog.used(member, site)));
      } else if (!Api.isBuiltInTag(component.type())) {
        components.put(component.type(), component);
      }
    } else if (declaration instanceof EventModel event) {
      events.put(event.type(), event);
    } else if (declaration instanceof RowModel row && rows.put(row.type(), row) == null) {
      addParameters(row.signature());
      row.filters().named().forEach(this::add);
    }
  }

  private void notePackage(ClassName type) {
    if (!packages.contains(type.packageName()) && catalog.isInOwnPackage(type)) {
      packages.add(type.packageName());
      unsearched.add(type);
    }
  }
}
