package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.model.Creation;
import dev.colonnade.processor.model.Inheritance;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.SystemClassModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * Reads the classes that one world lists, each with the systems and hooks that it inherits.
 *
 * <p>No code is written for an inherited system. The loop in its declarer's companion calls it on
 * the subclass's instance, so overrides apply, and it need not be visible from the subclass.
 */
final class Lineage {
  private final Catalog catalog;
  private final TypeElement world;
  private final Set<TypeElement> listed;

  Lineage(Catalog catalog, TypeElement world, Set<TypeElement> listed) {
    this.catalog = catalog;
    this.world = world;
    this.listed = listed;
  }

  /** The supertypes that declare systems or hooks, each after its own, and superclasses first. */
  static List<TypeElement> parentsOf(TypeElement type, Catalog catalog) {
    Set<TypeElement> parents = new LinkedHashSet<>();
    Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .flatMap(direct -> Stream.ofNullable(Mirrors.elementOf(direct)))
        .filter(parent -> !parent.getQualifiedName().contentEquals(Object.class.getName()))
        .forEach(
            parent -> {
              parents.addAll(parentsOf(parent, catalog));
              if (declaresAny(parent, catalog)) {
                parents.add(parent);
              }
            });
    return List.copyOf(parents);
  }

  /** Whether a type declares or inherits a system or hook. */
  boolean hasAny(TypeElement type) {
    for (TypeElement each : Mirrors.supertypesOf(type)) {
      // Another processor may be about to write a supertype.
      if (each.getSuperclass().getKind() == TypeKind.ERROR
          || each.getInterfaces().stream().anyMatch(parent -> parent.getKind() == TypeKind.ERROR)) {
        throw new Unresolved();
      }
    }
    return declaresAny(type, catalog) || !parentsOf(type, catalog).isEmpty();
  }

  /** A class that is listed at a site; empty, and reported, if some of its code is missing. */
  Optional<SystemClassModel> read(TypeElement type, Site site) {
    List<TypeElement> parents = parentsOf(type, catalog);
    Map<String, TypeElement> declarers = nearestDeclarers(parents, type);
    List<Inheritance> parts = new ArrayList<>();
    for (TypeElement parent : parents) {
      List<ExecutableElement> methods =
          catalog.systemsOf(parent).stream()
              .filter(method -> parent.equals(declarers.get(Mirrors.signatureOf(method))))
              .toList();
      if (!methods.isEmpty() && !runsApart(parent, type)) {
        Optional<SystemClassModel> model = declaredBy(parent, site);
        if (model.isEmpty()) {
          return Optional.empty();
        }
        parts.add(inherit(model.get(), instanceMethods(methods, parent, type)));
      }
    }
    return (declaresAny(type, catalog)
            ? declaredBy(type, site)
            : Optional.of(withoutSystems(type, site)))
        .map(own -> own.inheriting(List.copyOf(parts)));
  }

  private static boolean declaresAny(TypeElement type, Catalog catalog) {
    return !catalog.systemsOf(type).isEmpty();
  }

  /** For each signature, the type whose annotated method prevails. A class beats an interface. */
  private Map<String, TypeElement> nearestDeclarers(List<TypeElement> parents, TypeElement type) {
    Map<String, TypeElement> declarers = new HashMap<>();
    for (TypeElement owner : Stream.concat(parents.stream(), Stream.of(type)).toList()) {
      for (ExecutableElement method : catalog.systemsOf(owner)) {
        declarers.merge(
            Mirrors.signatureOf(method),
            owner,
            (known, later) ->
                !later.getKind().isInterface() || Mirrors.supertypesOf(later).contains(known)
                    ? later
                    : known);
      }
    }
    return declarers;
  }

  /** Released programs list a class with systems beside its parent, and expect no second run. */
  private boolean runsApart(TypeElement parent, TypeElement type) {
    boolean apart = listed.contains(parent) && declaresAny(type, catalog);
    if (apart
        && !catalog.systemsOf(parent).stream().allMatch(method -> Mirrors.is(method, STATIC))) {
      catalog
          .problems()
          .note(
              Sites.of(world),
              Message.LISTED_SUPERCLASS,
              type.getSimpleName(),
              parent.getSimpleName());
    }
    return apart;
  }

  /** The sites of those that are not static. One that is, and that would never run, is reported. */
  private Set<Site> instanceMethods(
      List<ExecutableElement> methods, TypeElement parent, TypeElement type) {
    Set<Site> sites = new HashSet<>();
    for (ExecutableElement method : methods) {
      if (!Mirrors.is(method, STATIC)) {
        sites.add(Sites.of(method));
      } else if (!listed.contains(parent)) {
        catalog
            .problems()
            .add(
                Sites.of(world),
                Message.INHERITED_SYSTEMS,
                type.getSimpleName(),
                parent.getSimpleName());
      }
    }
    return sites;
  }

  private static Inheritance inherit(SystemClassModel parent, Set<Site> methods) {
    return new Inheritance(
        parent,
        parent.systems().stream()
            .filter(system -> methods.contains(system.signature().site()))
            .toList(),
        parent.hooks().stream().filter(hook -> methods.contains(hook.signature().site())).toList());
  }

  private Optional<SystemClassModel> declaredBy(TypeElement type, Site site) {
    ClassName name = ClassName.get(type);
    ClassName companion = SystemClassModel.companionOf(name);
    if (catalog.isOwn(name) || catalog.find(companion) != null) {
      return Optional.of(catalog.systemClass(type));
    }
    // Reading it would only add an error for each component that came with it.
    catalog.problems().add(site, Message.NOT_PROCESSED, type, companion.simpleName());
    return Optional.empty();
  }

  /** Such a class has no companion, so it is the world's code that names and makes it. */
  private SystemClassModel withoutSystems(TypeElement type, Site site) {
    catalog.checkNameable(catalog.erasure(type), world, site);
    Creation creation = catalog.dialects().own().creationOf(type);
    boolean isHidden =
        creation == Creation.CONSTRUCTOR
            && Mirrors.constructorsOf(type).stream()
                .noneMatch(
                    each -> each.getParameters().isEmpty() && Getter.isReachable(each, world));
    return new SystemClassModel(
        ClassName.get(type),
        List.of(),
        List.of(),
        List.of(),
        KnownAnnotations.on(type).has(KnownAnnotation.MAIN_THREAD),
        isHidden ? Creation.NONE : creation,
        List.of());
  }
}
