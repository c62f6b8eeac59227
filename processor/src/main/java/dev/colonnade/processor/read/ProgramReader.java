package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Origins;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.WorldModel;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Finds the declarations of one compilation, and reads each on request. */
public final class ProgramReader {
  private static final Map<KnownAnnotation, Task.Role> TYPE_ROLES =
      Map.of(
          KnownAnnotation.COMPONENT, Task.Role.COMPONENT,
          KnownAnnotation.EVENT, Task.Role.EVENT,
          KnownAnnotation.RESOURCE, Task.Role.RESOURCE,
          KnownAnnotation.ROW, Task.Role.ROW,
          KnownAnnotation.ECS, Task.Role.WORLD_INTERFACE);

  private static final List<KnownAnnotation> PARAMETER_ANNOTATIONS =
      List.of(KnownAnnotation.MAYBE, KnownAnnotation.READ, KnownAnnotation.VARIANT);

  private final Catalog catalog;
  private final ChunkedOnlyLibraries libraries;
  private final KotlinChecks kotlinChecks;
  private final Dialect dialect;

  /** Starts a compilation, whose mistakes go to {@code problems}. */
  public ProgramReader(ProcessingEnvironment environment, Project project, Problems problems) {
    this.catalog = new Catalog(environment, project, problems);
    this.libraries = new ChunkedOnlyLibraries(catalog);
    this.kotlinChecks = new KotlinChecks(catalog);
    this.dialect = catalog.dialects().own();
  }

  /** What there is to read in some top-level types, and in the types inside them. */
  public SortedSet<Task> discover(List<TypeElement> roots) {
    SortedSet<Task> tasks = new TreeSet<>();
    for (TypeElement type : Mirrors.typesIn(roots).toList()) {
      KnownAnnotations annotations = KnownAnnotations.on(type);
      if (dialect.is(type, KotlinClass.Kind.SYNTHETIC)) {
        // Its methods are copies, annotations and all.
        continue;
      }
      kotlinChecks.check(type, annotations);
      Set<Task.Role> roles = rolesOf(type, annotations);
      if (!roles.isEmpty() || annotations.has(KnownAnnotation.EXCLUSIVE)) {
        catalog.addOwn(type);
      }
      roles.forEach(role -> tasks.add(new Task(role, ClassName.get(type))));
      checkStrayAnnotations(type, annotations);
      Defaults.check(type, dialect, catalog.problems());
      IndexingReader.checkPlaces(catalog, type);
    }
    return tasks;
  }

  /**
   * Takes on a declaration of an earlier compilation, to be read from its class file. Returns false
   * if the compiler cannot see it.
   */
  public boolean adopt(Task task) {
    TypeElement type = catalog.find(task.type());
    if (type == null || !rolesOf(type, KnownAnnotations.on(type)).contains(task.role())) {
      return false;
    }
    catalog.addOwn(type);
    return true;
  }

  private Set<Task.Role> rolesOf(TypeElement type, KnownAnnotations annotations) {
    Set<Task.Role> roles = EnumSet.noneOf(Task.Role.class);
    TYPE_ROLES.forEach(
        (annotation, role) -> {
          if (annotations.has(annotation)) {
            roles.add(role);
          }
        });
    // The class around a companion object has the static twins of its systems.
    if (!catalog.systemsOf(type).isEmpty() && !dialect.is(type, KotlinClass.Kind.COMPANION)) {
      roles.add(Task.Role.SYSTEM_CLASS);
    }
    return roles;
  }

  /** Reports a runtime that is absent or of another version. Returns false if it is absent. */
  public boolean checkRuntime(ClassName subject) {
    TypeElement version = catalog.elements().getTypeElement("dev.colonnade.spi.Version");
    if (version == null) {
      catalog.problems().add(Site.of(subject), Message.RUNTIME_MISSING, subject.simpleName());
      return false;
    }
    ElementFilter.fieldsIn(version.getEnclosedElements()).stream()
        .filter(field -> field.getSimpleName().contentEquals("CURRENT"))
        .map(VariableElement::getConstantValue)
        .filter(current -> !Objects.equals(current, Api.VERSION))
        .forEach(
            current ->
                catalog
                    .problems()
                    .add(Site.of(subject), Message.RUNTIME_MISMATCH, Api.VERSION, current));
    return true;
  }

  /** The model of a task; empty while a type that it needs does not exist. */
  public Optional<Declaration> read(Task task) {
    catalog.startReading(task.type());
    try {
      TypeElement type = catalog.get(task.type());
      return Optional.of(
          switch (task.role()) {
            case COMPONENT -> catalog.component(type);
            case EVENT -> catalog.event(type);
            case RESOURCE -> catalog.resource(type);
            case ROW -> catalog.row(type);
            case SYSTEM_CLASS -> catalog.systemClass(type);
            case WORLD_INTERFACE -> new WorldReader(catalog, type).readInterface();
            case WORLD -> new WorldReader(catalog, type).read();
          });
    } catch (Unresolved e) {
      return Optional.empty();
    }
  }

  /** A library's type that a declaration needs, and that has no code for the aggregation layout. */
  public Optional<ClassName> chunkedOnlyNeed(Declaration declaration) {
    return libraries.neededBy(declaration);
  }

  /** Whether this compilation has {@code -Acolonnade.kotlin=true}. */
  public boolean readsKotlin() {
    return dialect.readsKotlin();
  }

  /** Whether a declaration belongs to this compilation, and so has lines to point at. */
  public boolean isOwn(ClassName type) {
    return catalog.isOwn(type);
  }

  /** The top-level types whose change may change a declaration's code, its own first. */
  public List<ClassName> originsOf(Declaration declaration) {
    List<? extends Declaration> heirs =
        declaration instanceof WorldModel world ? world.classes() : List.of();
    Stream<ClassName> supertypes =
        Stream.concat(Stream.of(declaration), heirs.stream())
            .flatMap(each -> Stream.ofNullable(catalog.find(each.type())))
            .flatMap(type -> Mirrors.supertypesOf(type).stream())
            .map(ClassName::get);
    return Stream.concat(supertypes, Origins.of(declaration).stream())
        .map(ClassName::topLevelClassName)
        .distinct()
        .filter(catalog::isInProject)
        .toList();
  }

  /** Whether all the types that a task needs exist now. */
  public boolean resolves(Task task) {
    return read(task).isPresent();
  }

  /** kapt ignores what is unresolved, so nothing else would say why a task got no code. */
  public void reportIfUnresolvedInStub(Task task) {
    Optional.ofNullable(catalog.find(task.type())).ifPresent(kotlinChecks::checkResolved);
  }

  /** A component as far as it can be read: a field of an unresolved type is an {@code Object}. */
  public Optional<Declaration> readLeniently(Task component) {
    try {
      return Optional.of(
          new ComponentReader(catalog, true).component(catalog.get(component.type())));
    } catch (Unresolved e) {
      return Optional.empty();
    }
  }

  /** The element at a site, as this round knows it. */
  public Optional<Element> find(Site site) {
    return Optional.of(site.type())
        .filter(name -> !name.isEmpty())
        .map(catalog.elements()::getTypeElement)
        .map(type -> Sites.find(type, site));
  }

  /** Reports annotations that no reader would look at, and that would so be ignored in silence. */
  private void checkStrayAnnotations(TypeElement type, KnownAnnotations annotations) {
    Site site = Sites.of(type);
    if (annotations.has(KnownAnnotation.EXCLUSIVE)
        && catalog.checkKind(
            type, KnownAnnotation.EXCLUSIVE, Catalog.isFamily(type), "an interface")) {
      catalog.checkNotPrivate(type);
    }
    boolean isRecord = dialect.isRecord(type) || dialect.obstacleIn(type).isPresent();
    if (!isRecord || !annotations.has(KnownAnnotation.COMPONENT)) {
      catalog.reject(
          annotations,
          List.of(KnownAnnotation.BY_REFERENCE),
          site,
          "a type that is not a @Component record",
          "a @Component record, or a field of one");
    }
    if (!annotations.has(KnownAnnotation.ROW)) {
      for (List<KnownAnnotation> filters :
          List.of(FilterReader.COMPONENT_FILTERS, FilterReader.ENTITY_FILTERS)) {
        catalog.reject(
            annotations, filters, site, "a type that is not a @Row", "a system or a @Row");
      }
    }
    for (ExecutableElement method : Mirrors.methodsOf(type)) {
      KnownAnnotations own = KnownAnnotations.on(method);
      List<KnownAnnotation> stray =
          Stream.of(
                  FilterReader.COMPONENT_FILTERS, FilterReader.ENTITY_FILTERS, SystemReader.TIMING)
              .flatMap(group -> own.among(group).stream())
              .limit(1)
              .toList();
      if (!stray.isEmpty() && own.among(SystemReader.ROLES).isEmpty()) {
        catalog.reject(
            own,
            stray,
            Sites.of(method),
            "a method that is not a system",
            "a method marked @ForEach");
      }
      // A record's accessor has the annotations of its field, and any interface may be a row's
      // parent.
      if (!isRecord && !(type.getKind().isInterface() && Mirrors.is(method, Modifier.ABSTRACT))) {
        catalog.reject(
            own,
            PARAMETER_ANNOTATIONS,
            Sites.of(method),
            "this method",
            "a parameter, or a field or method of a @Row");
      }
      if (own.has(KnownAnnotation.SCHEDULE)
          && !type.getKind().isInterface()
          && !annotations.has(KnownAnnotation.ECS)) {
        catalog
            .problems()
            .add(Sites.of(method), Message.BAD_SCHEDULE_METHOD, method.getSimpleName());
      }
    }
  }
}
