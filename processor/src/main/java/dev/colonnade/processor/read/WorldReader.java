package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.ABSTRACT;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.ScheduleModel;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.WorldInterface;
import dev.colonnade.processor.model.WorldModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads one {@code @Ecs} interface. */
final class WorldReader {
  private static final Set<String> GENERATED_NAMES =
      Set.of("create", "builder", "newBuilder", "runSchedule");

  private final Catalog catalog;
  private final Problems problems;
  private final TypeElement type;

  WorldReader(Catalog catalog, TypeElement type) {
    this.catalog = catalog;
    this.problems = catalog.problems();
    this.type = type;
  }

  WorldInterface readInterface() {
    return new WorldInterface(
        ClassName.get(type),
        Mirrors.visibilityOf(type),
        scheduleMethods().stream()
            .map(
                method ->
                    new WorldInterface.ScheduleMethod(
                        Mirrors.nameOf(method), !method.getParameters().isEmpty()))
            .toList(),
        ElementFilter.typesIn(catalog.elements().getAllMembers(type)).stream()
            .map(Mirrors::nameOf)
            .sorted()
            .toList());
  }

  WorldModel read() {
    List<ExecutableElement> methods = scheduleMethods();
    Attributes ecs = KnownAnnotations.on(type).get(KnownAnnotation.ECS);
    List<TypeMirror> hooks = ecs.list("hooks", TypeMirror.class);
    Lineage lineage =
        new Lineage(
            catalog,
            type,
            Stream.concat(
                    methods.stream().flatMap(method -> listedBy(method).stream()), hooks.stream())
                .flatMap(entry -> Stream.ofNullable(Mirrors.elementOf(entry)))
                .collect(Collectors.toSet()));
    List<ScheduleModel> schedules =
        methods.stream().map(method -> schedule(method, methods, lineage)).toList();
    Map<ClassName, SystemClassModel> classes = new LinkedHashMap<>();
    schedules.forEach(
        schedule -> schedule.classes().forEach(owner -> classes.putIfAbsent(owner.type(), owner)));

    for (SystemClassModel owner : systemClasses(hooks, Sites.of(type), lineage)) {
      if (owner.hooks().isEmpty() && problems.isEmpty()) {
        problems.add(Sites.of(type), Message.NO_SYSTEMS, owner.type().simpleName(), "hooks");
      }
      classes.putIfAbsent(owner.type(), owner);
    }

    WorldContents contents = new WorldContents(catalog, type);
    classes.values().forEach(contents::addNamedBy);
    ecs.list("include", TypeMirror.class).forEach(contents::include);
    contents.addNeighbours();
    return new WorldModel(
        ClassName.get(type),
        Mirrors.supertypesOf(type).stream().map(ClassName::get).toList(),
        schedules,
        List.copyOf(classes.values()),
        contents.components(),
        contents.events(),
        contents.resources(),
        contents.namedResources(),
        contents.rows());
  }

  /**
   * The sound schedule methods, inherited ones too, sorted so that member order does not matter.
   */
  private List<ExecutableElement> scheduleMethods() {
    type.getInterfaces().forEach(Mirrors::requireResolved);
    boolean isWorld =
        type.getKind() == ElementKind.INTERFACE
            && !catalog.dialects().own().isSealed(type)
            && Mirrors.isSubtype(type, Api.WORLD);
    if (!catalog.checkKind(
            type, KnownAnnotation.ECS, isWorld, "an interface that extends World and is not sealed")
        || !catalog.checkNotGeneric(type, KnownAnnotation.ECS)
        || !catalog.checkNotPrivate(type)) {
      return List.of();
    }
    // What World has gained since its release has a default, and a schedule may keep such a name.
    List<ExecutableElement> builtIn =
        ElementFilter.methodsIn(catalog.elements().getAllMembers(catalog.get(Api.WORLD))).stream()
            .filter(method -> !method.isDefault())
            .toList();
    Set<String> implemented =
        builtIn.stream().map(Mirrors::signatureOf).collect(Collectors.toSet());
    Set<String> reserved = new HashSet<>(GENERATED_NAMES);
    Stream.concat(builtIn.stream(), Mirrors.methodsOf(catalog.get(ClassName.OBJECT)).stream())
        .forEach(method -> reserved.add(Mirrors.nameOf(method)));

    List<ExecutableElement> schedules = new ArrayList<>();
    mostSpecificMethods()
        .forEach(
            (signature, method) -> {
              String name = Mirrors.nameOf(method);
              if (!KnownAnnotations.on(method).has(KnownAnnotation.SCHEDULE)) {
                if (Mirrors.is(method, ABSTRACT) && !implemented.contains(signature)) {
                  // An inherited method may be in a class file, which has no line to point at.
                  Site site =
                      Mirrors.enclosing(method).equals(type) ? Sites.of(method) : Sites.of(type);
                  problems.add(site, Message.MISSING_SCHEDULE, name);
                } else if (method.isDefault()
                    && method.getParameters().isEmpty()
                    && GENERATED_NAMES.contains(name)) {
                  problems.add(Sites.of(method), Message.RESERVED_NAME, name);
                }
              } else if (reserved.contains(name)) {
                problems.add(Sites.of(method), Message.RESERVED_NAME, name);
              } else if (hasScheduleShape(method)) {
                schedules.add(method);
              } else {
                problems.add(Sites.of(method), Message.BAD_SCHEDULE_METHOD, name);
              }
            });
    return schedules;
  }

  private SortedMap<String, ExecutableElement> mostSpecificMethods() {
    SortedMap<String, ExecutableElement> bySignature = new TreeMap<>();
    for (TypeElement owner : Mirrors.supertypesOf(type)) {
      if (owner.getKind().isInterface()) {
        for (ExecutableElement method : Mirrors.methodsOf(owner)) {
          bySignature.merge(
              signatureAsMember(method),
              method,
              (known, other) -> prevails(other, known) ? other : known);
        }
      }
    }
    return bySignature;
  }

  /** With the type arguments that the world gives its supertypes, so that overrides are seen. */
  private String signatureAsMember(ExecutableElement method) {
    ExecutableType member =
        (ExecutableType) catalog.types().asMemberOf((DeclaredType) type.asType(), method);
    return Mirrors.signatureOf(method, member.getParameterTypes());
  }

  /** An override prevails and, between unrelated interfaces, the method that is a schedule. */
  private static boolean prevails(ExecutableElement method, ExecutableElement rival) {
    return overrides(method, rival)
        || (!overrides(rival, method)
            && KnownAnnotations.on(method).has(KnownAnnotation.SCHEDULE)
            && !KnownAnnotations.on(rival).has(KnownAnnotation.SCHEDULE));
  }

  private static boolean overrides(ExecutableElement method, ExecutableElement namesake) {
    return Mirrors.supertypesOf((TypeElement) Mirrors.enclosing(method))
        .contains(Mirrors.enclosing(namesake));
  }

  private static boolean hasScheduleShape(ExecutableElement method) {
    List<TypeName> parameters = Mirrors.erasedTypes(method.getParameters());
    return Mirrors.is(method, ABSTRACT)
        && method.getReturnType().getKind() == TypeKind.VOID
        && method.getTypeParameters().isEmpty()
        && (parameters.isEmpty() || parameters.equals(List.of(TypeName.FLOAT)));
  }

  private ScheduleModel schedule(
      ExecutableElement method, List<ExecutableElement> all, Lineage lineage) {
    Site site = Sites.of(method);
    KnownAnnotations annotations = KnownAnnotations.on(method);
    Attributes attributes = annotations.get(KnownAnnotation.SCHEDULE);
    boolean overloaded =
        all.stream().filter(other -> other.getSimpleName().contentEquals(site.member())).count()
            > 1;
    return new ScheduleModel(
        site,
        overloaded ? Mirrors.signatureOf(method) : site.member(),
        !method.getParameters().isEmpty(),
        systemClasses(listedBy(method), site, lineage),
        attributes.value("fixedHz", Double.class),
        attributes.value("maxSteps", Integer.class),
        annotations.has(KnownAnnotation.MAIN_THREAD)
            || KnownAnnotations.onAny(List.of(type, Mirrors.enclosing(method)))
                .has(KnownAnnotation.MAIN_THREAD));
  }

  private static List<TypeMirror> listedBy(ExecutableElement schedule) {
    return KnownAnnotations.on(schedule)
        .get(KnownAnnotation.SCHEDULE)
        .list("value", TypeMirror.class);
  }

  private List<SystemClassModel> systemClasses(
      List<TypeMirror> listed, Site site, Lineage lineage) {
    List<SystemClassModel> classes = new ArrayList<>();
    for (TypeMirror entry : listed) {
      TypeElement element = Mirrors.elementOf(entry);
      Dialect dialect = catalog.dialects().own();
      if (element != null && dialect.is(element, KotlinClass.Kind.COMPANION)) {
        if (problems.isEmpty()) {
          problems.add(site, Message.COMPANION_SYSTEM, Mirrors.enclosing(element).getSimpleName());
        }
      } else if (element == null || !lineage.hasAny(element)) {
        // A Kotlin class seems empty if its systems are of a form that has been reported.
        if (element == null || dialect.kotlin(element).isEmpty() || problems.isEmpty()) {
          problems.add(site, Message.NO_SYSTEMS, Mirrors.brief(entry), "systems or hooks");
        }
      } else {
        lineage.read(element, site).ifPresent(classes::add);
      }
    }
    return List.copyOf(classes);
  }
}
