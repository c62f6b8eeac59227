package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.EventModel;
import dev.colonnade.processor.model.ResourceModel;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.Visibility;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The models that have been read so far, each once, and what all readers share. */
final class Catalog {
  private final Elements elements;
  private final Types types;
  private final Problems problems;
  private final Project project;
  private final Dialects dialects;
  private final Set<ClassName> ownTypes = new HashSet<>();
  private final Map<ClassName, ComponentModel> components = new HashMap<>();
  private final Map<ClassName, ComponentModel> componentsByView = new HashMap<>();
  private final Map<ClassName, ComponentModel> firstMembers = new HashMap<>();
  private final Map<ClassName, EventModel> events = new HashMap<>();
  private final Map<ClassName, ResourceModel> resources = new HashMap<>();
  private final Map<ClassName, RowModel> rows = new HashMap<>();
  private final Map<ClassName, SystemClassModel> systemClasses = new HashMap<>();
  private final Set<ClassName> mixedFamilies = new HashSet<>();
  private final Set<String> ownPackages = new HashSet<>();

  /** The declaration being read. It takes the blame for libraries that do not fit together. */
  private Site subject = Site.NOWHERE;

  Catalog(ProcessingEnvironment environment, Project project, Problems problems) {
    this.project = project;
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.problems = problems;
    this.dialects = new Dialects(this, environment.getOptions());
  }

  static boolean isFamily(TypeElement type) {
    return type.getKind() == ElementKind.INTERFACE
        && KnownAnnotations.on(type).has(KnownAnnotation.EXCLUSIVE);
  }

  Types types() {
    return types;
  }

  Elements elements() {
    return elements;
  }

  Problems problems() {
    return problems;
  }

  Dialects dialects() {
    return dialects;
  }

  TypeMirror erasure(TypeElement type) {
    return types.erasure(type.asType());
  }

  /** Notes an annotated type whose code this compilation writes. */
  void addOwn(TypeElement type) {
    ClassName name = ClassName.get(type);
    ownTypes.add(name);
    ownPackages.add(name.packageName());
  }

  void startReading(ClassName type) {
    subject = Site.of(type);
  }

  boolean isOwn(ClassName type) {
    return ownTypes.contains(type);
  }

  boolean isCompiled(ClassName type) {
    return project.isCompiled(type);
  }

  boolean isInProject(ClassName type) {
    return project.contains(type);
  }

  /** Whether a clean build would compile annotated types in the package of this one. */
  boolean isInOwnPackage(ClassName type) {
    return ownPackages.contains(type.packageName()) || project.contains(type);
  }

  @Nullable TypeElement find(ClassName type) {
    return elements.getTypeElement(type.canonicalName());
  }

  TypeElement get(ClassName type) {
    TypeElement element = find(type);
    if (element == null) {
      throw new Unresolved();
    }
    return element;
  }

  ComponentModel component(TypeElement type) {
    return cached(
        components,
        type,
        () -> {
          ComponentModel component = new ComponentReader(this, false).component(type);
          if (component.hasViews()) {
            Stream.of(component.view(), component.mutableView(), component.columns())
                .forEach(view -> componentsByView.putIfAbsent(view, component));
          }
          checkAgainstFamily(component);
          return component;
        });
  }

  EventModel event(TypeElement type) {
    return cached(events, type, () -> new DataReader(this).event(type));
  }

  ResourceModel resource(TypeElement type) {
    return cached(resources, type, () -> new DataReader(this).resource(type));
  }

  RowModel row(TypeElement type) {
    return cached(rows, type, () -> new RowReader(this, type).read());
  }

  SystemClassModel systemClass(TypeElement type) {
    return cached(systemClasses, type, () -> new SystemReader(this, type).read());
  }

  /** The systems and hooks that a type itself declares. */
  List<ExecutableElement> systemsOf(TypeElement type) {
    List<ExecutableElement> marked = SystemReader.markedIn(type);
    if (marked.isEmpty() || !KnownAnnotations.on(type).has(KnownAnnotation.KOTLIN_METADATA)) {
      return marked;
    }
    Dialect dialect = dialects.ofSystems(type);
    return marked.stream().filter(method -> !dialect.isBridge(method)).toList();
  }

  /** The component or family that a type is, if any, for use at a site. */
  Optional<ComponentModel> componentOrFamily(TypeMirror type, Site site) {
    TypeElement element = Mirrors.elementOf(type);
    if (element == null) {
      return Optional.empty();
    }
    if (KnownAnnotations.on(element).has(KnownAnnotation.COMPONENT)) {
      return Optional.of(used(component(element), site));
    }
    return isFamily(element)
        ? Optional.of(
            cached(components, element, () -> new ComponentReader(this, false).family(element)))
        : Optional.empty();
  }

  /** The value for which a view or columns interface was generated, if it is one. */
  Optional<ComponentModel> viewedBy(TypeElement view) {
    ClassName name = ClassName.get(view);
    if (!componentsByView.containsKey(name) && view.getKind() == ElementKind.INTERFACE) {
      // It may come from a library. Reading the type that get() returns registers all its views.
      TypeElement sibling =
          find(name.peerClass(name.simpleName().replaceFirst("Columns$", "View")));
      Stream.concat(Mirrors.supertypesOf(view).stream(), Stream.ofNullable(sibling))
          .flatMap(candidate -> Sites.overloads(candidate, "get").stream())
          .flatMap(method -> Stream.ofNullable(Mirrors.elementOf(method.getReturnType())))
          .filter(returned -> KnownAnnotations.on(returned).has(KnownAnnotation.COMPONENT))
          .forEach(this::component);
    }
    return Optional.ofNullable(componentsByView.get(name));
  }

  /** Whether its generated code exists, or is going to. */
  boolean isProcessed(Declaration declaration) {
    return isOwn(declaration.type())
        || Api.isBuiltInTag(declaration.type())
        || find(declaration.generatedTypes().get(0)) != null;
  }

  /**
   * Returns a declaration that is used at a site, and reports it if its generated code is missing.
   */
  <D extends Declaration> D used(D declaration, Site site) {
    if (!isProcessed(declaration)) {
      problems.add(
          site,
          Message.NOT_PROCESSED,
          declaration.type(),
          declaration.generatedTypes().get(0).simpleName());
    }
    return declaration;
  }

  boolean checkKind(TypeElement type, KnownAnnotation annotation, boolean fits, String expected) {
    if (!fits) {
      problems.add(
          Sites.of(type),
          Message.WRONG_KIND_OF_TYPE,
          type.getSimpleName(),
          annotation.label(),
          expected);
    }
    return fits;
  }

  /** Reports a Kotlin class that was meant to count as a record, and does not. */
  boolean checkNoObstacle(TypeElement type, Dialect dialect) {
    Optional<DataClasses.Obstacle> obstacle = dialect.obstacleIn(type);
    obstacle.ifPresent(found -> reportNotAValue(type, found.reason(), found.fix()));
    return obstacle.isEmpty();
  }

  void reportNotAValue(TypeElement type, String reason, String fix) {
    problems.add(Sites.of(type), Message.NOT_A_VALUE, type.getSimpleName(), reason, fix);
  }

  boolean checkNotGeneric(TypeElement type, KnownAnnotation annotation) {
    if (Mirrors.isGeneric(type)) {
      problems.add(Sites.of(type), Message.GENERIC_TYPE, type.getSimpleName(), annotation.label());
    }
    return !Mirrors.isGeneric(type);
  }

  boolean checkNotPrivate(TypeElement type) {
    boolean hidden = Mirrors.visibilityOf(type) == Visibility.PRIVATE;
    if (hidden) {
      problems.add(Sites.of(type), Message.PRIVATE_TYPE, type.getSimpleName());
    }
    return !hidden;
  }

  /** Reports a type that the code generated for {@code user} would have to write, and cannot. */
  void checkNameable(TypeMirror type, TypeElement user, Site site) {
    TypeElement element = Mirrors.elementOf(type);
    boolean reportedItself =
        element != null
            && isOwn(ClassName.get(element))
            && Mirrors.visibilityOf(element) == Visibility.PRIVATE;
    if (!reportedItself && !Mirrors.isNameable(type, user)) {
      problems.add(site, Message.INACCESSIBLE_TYPE, user.getSimpleName(), Mirrors.brief(type));
    }
  }

  /** Reports each of {@code misplaced} that is present. */
  void reject(
      KnownAnnotations annotations,
      List<KnownAnnotation> misplaced,
      Site site,
      String here,
      String rightPlace) {
    annotations
        .among(misplaced)
        .forEach(
            annotation ->
                problems.add(
                    site, Message.MISPLACED_ANNOTATION, annotation.label(), here, rightPlace));
  }

  /** A family that is not sealed has no list of members, so each is compared with the first. */
  private void checkAgainstFamily(ComponentModel member) {
    ClassName family = member.family();
    ComponentModel first =
        family == null ? member : firstMembers.computeIfAbsent(family, unused -> member);
    if (family != null && first.sparse() != member.sparse() && mixedFamilies.add(family)) {
      problems.add(
          Stream.of(member, first)
              .filter(each -> isOwn(each.type()))
              .map(Declaration::site)
              .findFirst()
              .orElse(subject),
          Message.MIXED_FAMILY,
          family.simpleName(),
          (member.sparse() ? member : first).name(),
          (member.sparse() ? first : member).name());
    }
  }

  /** Unlike {@code computeIfAbsent}, lets one read start another. */
  private static <M> M cached(Map<ClassName, M> cache, TypeElement type, Supplier<M> reader) {
    ClassName name = ClassName.get(type);
    M model = cache.get(name);
    if (model == null) {
      model = reader.get();
      cache.put(name, model);
    }
    return model;
  }
}
