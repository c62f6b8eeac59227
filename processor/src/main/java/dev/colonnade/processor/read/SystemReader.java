package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Creation;
import dev.colonnade.processor.model.Filters;
import dev.colonnade.processor.model.HookModel;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.SystemModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads the systems and hooks of one class. */
final class SystemReader {
  /** The annotations that make a method a system or a hook, the systems first. */
  static final List<KnownAnnotation> ROLES =
      List.of(
          KnownAnnotation.FOR_EACH,
          KnownAnnotation.FOR_EACH_CHUNK,
          KnownAnnotation.ONCE,
          KnownAnnotation.ON_ADD,
          KnownAnnotation.ON_REPLACE,
          KnownAnnotation.ON_REMOVE);

  /** The annotations that say when a system runs. */
  static final List<KnownAnnotation> TIMING =
      List.of(KnownAnnotation.RUN_IF, KnownAnnotation.EVERY);

  private static final Map<KnownAnnotation, HookModel.Kind> HOOK_KINDS =
      Map.of(
          KnownAnnotation.ON_ADD,
          HookModel.Kind.ADD,
          KnownAnnotation.ON_REPLACE,
          HookModel.Kind.REPLACE,
          KnownAnnotation.ON_REMOVE,
          HookModel.Kind.REMOVE);

  private final Catalog catalog;
  private final Problems problems;
  private final TypeElement owner;
  private final Dialect dialect;
  private final Map<String, Long> methodsByName;
  private final List<SystemModel> systems = new ArrayList<>();
  private final List<HookModel> hooks = new ArrayList<>();

  SystemReader(Catalog catalog, TypeElement owner) {
    this.catalog = catalog;
    this.problems = catalog.problems();
    this.owner = owner;
    this.dialect = catalog.dialects().ofSystems(owner);
    this.methodsByName =
        ElementFilter.methodsIn(catalog.elements().getAllMembers(owner)).stream()
            .collect(Collectors.groupingBy(Mirrors::nameOf, Collectors.counting()));
  }

  /** The methods of a type that are annotated as systems or hooks. */
  static List<ExecutableElement> markedIn(TypeElement type) {
    return Mirrors.methodsOf(type).stream()
        .filter(method -> !KnownAnnotations.on(method).among(ROLES).isEmpty())
        .toList();
  }

  SystemClassModel read() {
    List<ExecutableElement> methods = inSourceOrder(catalog.systemsOf(owner));
    if (catalog.checkNotPrivate(owner)) {
      methods.forEach(this::readMethod);
    }
    return new SystemClassModel(
        ClassName.get(owner),
        List.copyOf(systems),
        List.copyOf(hooks),
        methods.stream().map(Mirrors::signatureOf).toList(),
        KnownAnnotations.on(owner).has(KnownAnnotation.MAIN_THREAD),
        mayNeedInstance() ? dialect.creationOf(owner) : Creation.NONE,
        List.of());
  }

  private boolean mayNeedInstance() {
    Stream<Signature> calls =
        Stream.concat(
            systems.stream().flatMap(system -> system.calls().stream()),
            hooks.stream().map(HookModel::signature));
    return !calls.allMatch(Signature::isStatic) || !Lineage.parentsOf(owner, catalog).isEmpty();
  }

  /** A class file may have lost the order, so that of a library comes from its generated class. */
  private List<ExecutableElement> inSourceOrder(List<ExecutableElement> methods) {
    ClassName type = ClassName.get(owner);
    TypeElement companion =
        catalog.isCompiled(type) ? null : catalog.find(SystemClassModel.companionOf(type));
    if (companion == null || !KnownAnnotations.on(companion).has(KnownAnnotation.SYSTEM_ORDER)) {
      return dialect.kotlin(owner).isEmpty() || dialect.isObject(owner)
          ? methods
          // Kotlin's class files have those of the companion object last, wherever it stands.
          : methods.stream()
              .sorted(Comparator.comparing(method -> Mirrors.is(method, STATIC)))
              .toList();
    }
    List<String> order =
        KnownAnnotations.on(companion)
            .get(KnownAnnotation.SYSTEM_ORDER)
            .list("value", String.class);
    return methods.stream()
        .sorted(Comparator.comparingInt(method -> order.indexOf(Mirrors.signatureOf(method))))
        .toList();
  }

  private void readMethod(ExecutableElement method) {
    Site site = Sites.of(method);
    KnownAnnotations annotations = KnownAnnotations.on(method);
    List<KnownAnnotation> roles = annotations.among(ROLES);
    boolean isHook = HOOK_KINDS.containsKey(roles.get(0));
    if (!isHook && roles.size() > 1) {
      problems.add(
          site, Message.TWO_ROLES, site.member(), roles.get(0).label(), roles.get(1).label());
    } else if (checkCallable(method, site)) {
      if (method.getReturnType().getKind() != TypeKind.VOID) {
        problems.add(site, Message.NOT_VOID, site.member(), Mirrors.brief(method.getReturnType()));
      }
      if (isHook) {
        readHooks(signature(method, site), annotations, roles);
      } else {
        readSystem(signature(method, site), annotations, roles.get(0));
      }
    }
  }

  private boolean checkCallable(ExecutableElement method, Site site) {
    Optional<TypeMirror> checked = Mirrors.checkedException(method);
    Optional<String> uncallable =
        dialect.kotlin(owner).flatMap(kotlin -> KotlinChecks.whyNotCallable(method));
    if (uncallable.isPresent()) {
      // The overloads of one function make one error.
      Site first =
          Sites.of(Sites.overloads((TypeElement) Mirrors.enclosing(method), site.member()).get(0));
      problems.add(first, Message.UNCALLABLE_FUNCTION, dialect.nameOf(method), uncallable.get());
    } else if (Mirrors.is(method, PRIVATE)) {
      problems.add(site, Message.PRIVATE_METHOD, site.member());
    } else if (!method.getTypeParameters().isEmpty()) {
      problems.add(site, Message.GENERIC_METHOD, site.member());
    } else if (checked.isPresent()) {
      problems.add(site, Message.CHECKED_EXCEPTION, site.member(), Mirrors.brief(checked.get()));
    } else {
      return true;
    }
    return false;
  }

  private Signature signature(ExecutableElement method, Site site) {
    BindingReader bindings = new BindingReader(catalog, owner, dialect);
    return new Signature(
        site,
        dialect.nameOf(method),
        receiverOf(method),
        methodsByName.getOrDefault(site.member(), 0L) > 1,
        Variable.parametersOf(method, site).stream()
            .flatMap(variable -> bindings.parameter(variable).stream())
            .toList());
  }

  private Signature.Receiver receiverOf(ExecutableElement method) {
    if (Mirrors.is(method, STATIC)) {
      return Signature.Receiver.NONE;
    }
    return dialect.isStatelessObject(owner)
        ? Signature.Receiver.STATELESS_OBJECT
        : Signature.Receiver.INSTANCE;
  }

  private void readHooks(
      Signature signature, KnownAnnotations annotations, List<KnownAnnotation> roles) {
    for (List<KnownAnnotation> misplaced :
        List.of(FilterReader.COMPONENT_FILTERS, FilterReader.ENTITY_FILTERS, TIMING)) {
      catalog.reject(annotations, misplaced, signature.site(), "a hook", "a system");
    }
    FilterReader subjects =
        new FilterReader(catalog, owner, dialect, annotations, signature.site());
    for (KnownAnnotation role : roles) {
      subjects
          .component(role, annotations.get(role).value("value", TypeMirror.class))
          .ifPresent(
              subject ->
                  hooks.add(
                      new HookModel(
                          Objects.requireNonNull(HOOK_KINDS.get(role)), signature, subject)));
    }
  }

  private void readSystem(Signature signature, KnownAnnotations annotations, KnownAnnotation role) {
    Site site = signature.site();
    boolean once = role == KnownAnnotation.ONCE;
    String here = "a @" + role.label() + " system";
    if (role != KnownAnnotation.FOR_EACH) {
      catalog.reject(annotations, FilterReader.ENTITY_FILTERS, site, here, "a @ForEach system");
    }
    if (once) {
      catalog.reject(
          annotations, FilterReader.COMPONENT_FILTERS, site, here, "the @Row of a Query");
    }
    systems.add(
        new SystemModel(
            SystemModel.Kind.valueOf(role.name()),
            signature,
            once
                ? Filters.NONE
                : new FilterReader(catalog, owner, dialect, annotations, site).read(),
            !once && annotations.get(role).flag("parallel"),
            annotations.has(KnownAnnotation.MAIN_THREAD),
            annotations.has(KnownAnnotation.PARENTS_FIRST),
            annotations.has(KnownAnnotation.EVERY)
                ? annotations.get(KnownAnnotation.EVERY).value("seconds", Double.class)
                : null,
            annotations.has(KnownAnnotation.EVERY)
                && annotations.get(KnownAnnotation.EVERY).flag("pauses"),
            annotations.has(KnownAnnotation.RUN_IF)
                ? condition(annotations.text(KnownAnnotation.RUN_IF), site)
                : null));
  }

  /** The methods of one name in the class or, if it has none, those that it inherits. */
  private List<ExecutableElement> nearestMethods(String name) {
    for (TypeElement type : Mirrors.supertypesOf(owner)) {
      List<ExecutableElement> methods =
          Mirrors.methodsOf(type).stream()
              .filter(method -> isNamed(method, type, name))
              .filter(method -> type.equals(owner) || isInherited(method, type))
              .toList();
      if (!methods.isEmpty()) {
        return methods;
      }
    }
    return List.of();
  }

  /** In Kotlin, a condition may also be a property. */
  private boolean isNamed(ExecutableElement method, TypeElement type, String name) {
    String own = dialect.nameOf(method);
    return own.equals(name)
        || (dialect.kotlin(type).isPresent()
            && !name.isEmpty()
            && method.getParameters().isEmpty()
            && own.equals(Names.kotlinGetter(name)));
  }

  private boolean isInherited(ExecutableElement method, TypeElement parent) {
    return Getter.isReachable(method, owner)
        && !(parent.getKind().isInterface() && Mirrors.is(method, STATIC));
  }

  private @Nullable Signature condition(String name, Site system) {
    List<ExecutableElement> candidates = nearestMethods(name);
    if (candidates.isEmpty()) {
      problems.add(system, Message.UNKNOWN_CONDITION, name, owner.getSimpleName());
      return null;
    }
    List<ExecutableElement> tests =
        candidates.stream()
            .filter(method -> method.getReturnType().getKind() == TypeKind.BOOLEAN)
            .toList();
    if (tests.size() != 1) {
      problems.add(
          system,
          Message.BAD_CONDITION,
          name,
          tests.isEmpty()
              ? "it does not return boolean"
              : "several boolean methods have that name");
      return null;
    }
    ExecutableElement method = tests.get(0);
    Site site = Sites.of(method);
    for (Variable parameter : Variable.parametersOf(method, site)) {
      Mirrors.requireResolved(parameter.type());
      if (!BindingReader.isResource(parameter)
          && !TypeName.get(parameter.type()).equals(Api.TIME)) {
        problems.add(
            parameter.site(),
            Message.BAD_CONDITION,
            name,
            "it takes " + Mirrors.brief(parameter.type()));
        return null;
      }
    }
    return checkCallable(method, site) ? signature(method, site) : null;
  }
}
