package dev.colonnade.processor.check;

import dev.colonnade.processor.model.Names;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Every compile error, warning and note: what is wrong, and the way out. Both texts are formats
 * over the same arguments. Each has a heading in {@code docs/errors.md}.
 */
public enum Message {
  // Any declaration.
  PRIVATE_TYPE(
      "%1$s is private, or inside a private type, so generated code cannot reach it.",
      "Make it and its enclosing types package-private or public."),
  INACCESSIBLE_TYPE(
      "%1$s uses %2$s, which generated code in the same package cannot name.",
      "Make %2$s public, or package-private if it is in that package."),
  WRONG_KIND_OF_TYPE("@%2$s cannot go on %1$s.", "Put it on %3$s."),
  GENERIC_TYPE(
      "%1$s has type parameters, which a type marked @%2$s cannot have.",
      "Remove them, and declare a type for each use."),
  MISPLACED_ANNOTATION("@%1$s has no meaning on %2$s.", "Remove it, or put it on %3$s."),
  GENERATED_NAME_CLASH(
      "%1$s needs the generated type %2$s, but that name is taken by %3$s.",
      "Rename one of them. A component can also take @Component(generatedName = \"...\")."),
  RUNTIME_MISSING(
      "The code for %1$s needs the Colonnade runtime, which this compilation cannot see.",
      "Add colonnade-runtime as a dependency, and in a module add 'requires dev.colonnade;'."),
  RUNTIME_MISMATCH(
      "This processor writes code for version %1$s of the Colonnade runtime's interface, but the"
          + " runtime has version %2$s.",
      "Use the same release of colonnade-processor and colonnade-runtime."),
  NOT_PROCESSED(
      "%1$s was compiled without the Colonnade processor: %2$s is missing.",
      "Put colonnade-processor on the processor path of the module that declares it, and rebuild"
          + " that module."),
  LATE_TYPE(
      "%1$s uses a type that another processor generated too late for Colonnade to read.",
      "Generate that type in an earlier module or build step."),
  CANNOT_WRITE(
      "Could not write %1$s: %2$s",
      "Check that the folder for generated sources is writable and is not also a source folder,"
          + " then rebuild from clean."),
  BAD_OPTION("The option -A%1$s is \"%2$s\".", "Set it to true or false, or leave it out."),

  // Components.
  BAD_NAME("\"%1$s\" cannot be %2$s.", "Use %3$s."),
  UNFLATTENABLE(
      "%1$s cannot be flattened: %2$s.",
      "Give it final, readable fields and a constructor that takes them in order, or remove flatten"
          + " = true."),
  BAD_DEFAULT(
      "Field '%1$s' cannot be the @Default: %2$s.",
      "Mark one static field of a record that is not private, and whose type is that record."),
  HIDDEN_DEFAULT(
      "%1$s needs the @Default %2$s, which is hidden in another package.",
      "Make that field public."),
  TOO_MANY_COLUMNS(
      "%1$s flattens to %2$s columns, too many for the JIT to compile the code that copies them.",
      "Split the component, or mark its large record fields @ByReference."),
  FIELD_NAME_CLASH(
      "Field '%1$s' needs the method %2$s, which the views of %3$s already have.",
      "Rename the field."),
  TWO_FAMILIES(
      "%1$s implements two @Exclusive interfaces, %2$s and %3$s.",
      "Keep one. A component belongs to at most one family."),

  MIXED_FAMILY(
      "In the family %1$s, %2$s is sparse and %3$s is not.",
      "Give every member the same value of sparse."),

  // Finding entities.
  LINK_NOT_ENTITY(
      "Field '%1$s' is marked @Link, but is %2$s.",
      "Put @Link on a plain Entity field. To link to many, give each link an entity of its own."),
  LINK_OUT_OF_REACH(
      "%1$s holds %2$s by reference, as in a list, where the world cannot follow its @Link.",
      "Make %2$s a direct field or a component of its own, or remove @Link."),
  BAD_CELL(
      "The @Spatial of %1$s has the cell size %2$s.",
      "Give a finite size above zero, about that of the usual radius of a search."),
  BAD_SPATIAL_FIELDS(
      "The @Spatial of %1$s names %2$s.",
      "Name two or three different fields that are primitive numbers. It has %3$s."),
  MUTABLE_INDEX_KEY(
      "Parameter '%1$s' indexes %2$s, which may change without the world seeing it.",
      "Index an enum, or a record that holds only primitives, boxes, strings, UUIDs, enums, entities and such records."),
  NO_LINK(
      "Parameter '%1$s' asks for the links of %2$s, which has none.",
      "Mark one of its Entity fields @Link."),
  NOT_SPATIAL(
      "Parameter '%1$s' searches %2$s by position, but it is not spatial.",
      "Annotate %2$s with @Spatial(cell = ..., fields = {...})."),

  // Systems and hooks.
  PRIVATE_METHOD(
      "%1$s is private, so generated code cannot call it.", "Make it package-private or public."),
  GENERIC_METHOD(
      "%1$s has type parameters, but parameters bind by their exact types.",
      "Remove them, and write a method for each type."),
  NOT_VOID(
      "%1$s returns %2$s, which nothing would receive.",
      "Make it void, and write results through a mutable view, a resource or Commands."),
  CHECKED_EXCEPTION(
      "%1$s declares the checked exception %2$s, which a schedule cannot throw.",
      "Catch it, or wrap it in an unchecked exception."),
  TWO_ROLES("%1$s is marked both @%2$s and @%3$s.", "Keep one, or write a method for each."),
  BAD_INTERVAL("The interval of @Every is %1$s.", "Give a finite number of seconds above zero."),
  UNKNOWN_CONDITION(
      "@RunIf names '%1$s', but %2$s declares no method of that name.",
      "Name a non-private boolean method that the class declares or inherits."),
  BAD_CONDITION(
      "@RunIf cannot call '%1$s': %2$s.",
      "Name one non-private boolean method, which takes only resources and Time."),

  // Parameters.
  NOT_A_COMPONENT(
      "Parameter '%1$s' has type %2$s, which is not a component.",
      "Annotate %2$s with @Component, or mark the parameter @Resource."),
  PRIMITIVE_PARAMETER(
      "Parameter '%1$s' has type %2$s, but parameters bind by type, never by name.",
      "Take Time for the delta, or wrap the value in a component or a resource."),
  GENERIC_PARAMETER(
      "Parameter '%1$s' has the type variable %2$s, but parameters bind by their exact types.",
      "Declare the system in each subclass, with the exact type, and have it call a shared method."),
  BAD_TYPE_ARGUMENT("Parameter '%1$s' has type %2$s.", "Give it %3$s as its type argument."),
  DUPLICATE_COMPONENT(
      "'%1$s' and '%2$s' both take %3$s.", "Keep one. A mutable view can also read."),
  READ_ONLY_MUTABLE(
      "'%1$s' is marked @%2$s, which only reads, but it takes a mutable view.",
      "Take %3$s instead."),
  VARIANT_OF_FAMILY(
      "'%1$s' asks for a variant of %2$s, which is a family.",
      "Remove @Variant, or name a component."),
  NO_CURRENT_ENTITY(
      "Parameter '%1$s' belongs to an entity, but a @Once system has none.",
      "Make the system @ForEach, or reach entities through a Query or Lookup."),
  WORLD_IN_LOOP(
      "Parameter '%1$s' takes the world, which only a @Once system may do.",
      "Take Commands, a Lookup or a Query, or make the system @Once."),
  NEEDS_CHUNK_SYSTEM(
      "Parameter '%1$s' has type %2$s, which only a @ForEachChunk system may take.",
      "Make the system @ForEachChunk, or take one entity's components and views."),
  NEEDS_ENTITY_SYSTEM(
      "Parameter '%1$s' belongs to one entity, but a @ForEachChunk system works on many.",
      "Take Chunk and columns, filter on tags with @With, or make the system @ForEach."),
  SPARSE_IN_CHUNK_SYSTEM(
      "%1$s works on whole chunks, but names %2$s, which is sparse and so is on only some of their rows.",
      "Make the system @ForEach, reach %2$s through a Lookup, or remove sparse = true."),
  BAD_HOOK_PARAMETER(
      "A hook cannot take parameter '%1$s'.",
      "A hook takes the Entity, that entity's components, resources, lookups, indexes, the Hierarchy,"
          + " event writers, Commands and the Cause."),
  CAUSE_OUTSIDE_HOOK(
      "Parameter '%1$s' takes a Cause, which only a hook has.",
      "Remove it, or make the method an @OnAdd, @OnReplace or @OnRemove hook."),
  HOOK_NEEDS_MAYBE(
      "Parameter '%1$s' takes %2$s, which an entity with %3$s may lack.",
      "Mark it @Maybe, and check it for null."),
  BAD_ROW_FIELD(
      "Field '%1$s' has type %2$s, which a row cannot hold.", "Use Entity, a component or a view."),
  BAD_ROW_METHOD(
      "Method '%1$s' of the row %2$s binds to nothing: %3$s.",
      "Make it take nothing and return Entity, a component or a view, or make it a default method."),

  // Filters and sorting.
  FILTER_NOT_A_COMPONENT(
      "@%1$s names %2$s, which is not a component.",
      "Name a @Component type or an @Exclusive interface, not a view."),
  EMPTY_FILTER(
      "@AnyOf lists no component, so nothing can match.", "List at least one, or remove it."),
  NEVER_MATCHES(
      "%1$s can never match an entity: %2$s.", "Remove one of the two, or use @Maybe or @AnyOf."),
  UNKNOWN_SORT_FIELD(
      "@SortedBy names '%1$s', but %2$s has no readable '%3$s'.",
      "Name a field, or an accessor that this package can call."),
  NOT_COMPARABLE(
      "@SortedBy cannot order by %1$s, which is neither primitive nor Comparable.",
      "Name a primitive or Comparable field, or make %1$s Comparable."),

  // Parallel systems.
  PARALLEL_NOT_STATIC(
      "%1$s is parallel but not static, so its threads would share one instance.",
      "Make it static, or remove parallel = true."),
  PARALLEL_MAIN_THREAD("%1$s is both parallel and @MainThread.", "Remove one of the two."),
  PARALLEL_COMMANDS(
      "Parameter '%1$s' takes Commands, whose results would depend on which thread came first.",
      "Take LateCommands, or remove parallel = true."),
  PARALLEL_SHARED_WRITE(
      "Parameter '%1$s' may write %2$s, which the threads of a parallel system share.",
      "Take a read-only view, mark it @Read if it is only read, or remove parallel = true."),
  PARALLEL_READS_OWN_WRITES(
      "Parameter '%1$s' reaches %2$s on other entities while this parallel system writes it.",
      "Write to a second component and copy it back in a later system, or remove parallel = true."),

  // Worlds.
  BAD_SCHEDULE_METHOD(
      "%1$s cannot be a schedule.",
      "Declare it in an interface, without a body, as void %1$s(float delta) or void %1$s()."),
  RESERVED_NAME("%1$s has the name of a method that every generated world has.", "Rename it."),
  MISSING_SCHEDULE(
      "%1$s is abstract, and the generated worlds would not know what it does.",
      "Annotate it with @Schedule, or make it a default method."),
  BAD_RATE(
      "%1$s has %2$s.", "Give a finite fixedHz of zero or more, and a maxSteps of one or more."),
  TIME_NEVER_PASSES(
      "%1$s is marked @Every, and would never run, since no time passes in %2$s.",
      "Give the schedule a float delta parameter, or a fixedHz."),
  NO_SYSTEMS(
      "%1$s declares no %2$s.", "Annotate one of its own methods, or remove it from the list."),
  INHERITED_SYSTEMS(
      "%1$s does not inherit the static systems or hooks of %2$s, so those would not run.",
      "Make them instance methods, or move them to a class that is listed."),
  DUPLICATE_SYSTEM_CLASS(
      "%1$s lists %2$s twice.", "List it once. To run it twice, call a second schedule."),
  BAD_INCLUDE(
      "include lists %1$s, which is not a component, family, row, event or resource.",
      "Annotate it, or remove it from the list."),
  SAVED_NAME_CLASH(
      "%1$s and %2$s are both saved as \"%3$s\" in this world.",
      "Rename one of them. A component can also take @Component(name = \"...\")."),
  WRONG_WORLD(
      "%1$s takes a %2$s, but this schedule belongs to %3$s.",
      "Make the parameter a World, or an interface that %3$s extends."),
  NO_BASELINE(
      "%1$s does not exist, because -Acolonnade.baseline=false leaves out the aggregation layout.",
      "Use %2$s, or remove the option."),
  NO_BASELINE_IN_LIBRARY(
      "%1$s does not exist, because the world needs %3$s, which has no code for the aggregation layout.",
      "Use %2$s, or recompile %3$s and the libraries that it uses without -Acolonnade.baseline=false."),

  // Kotlin.
  NOT_A_VALUE("%1$s cannot be a value, because it %2$s.", "%3$s."),
  TOP_LEVEL_SYSTEM(
      "%1$s is a top-level function, which no schedule can list.",
      "Move it into an object, and list that object."),
  COMPANION_SYSTEM(
      "The systems and hooks in the companion object of %1$s run only as static methods of %1$s.",
      "Mark each @JvmStatic and list %1$s::class, or move them into an object."),
  UNCALLABLE_FUNCTION(
      "Generated code cannot call %1$s, because it %2$s.",
      "Make it an ordinary function, with a name and parameters that Java allows."),
  ERASED_BY_KAPT(
      "kapt replaced the type of '%1$s' with NonExistentClass, since it is not generated yet.",
      "Set correctErrorTypes to true in kapt's configuration, and name the type without an alias."),
  UNRESOLVED_IN_KAPT(
      "%1$s uses %2$s, which kapt cannot find.",
      "If it is a view, make its component a data class of vals, and import it by its own name: kapt drops a * import from a package of one word."),
  UNREADABLE_KOTLIN(
      "The Kotlin metadata of %1$s cannot be read.",
      "Rebuild it with Kotlin 2, and let no tool rewrite its @kotlin.Metadata."),
  KOTLIN_OPTION_UNSET(
      "Without -Acolonnade.kotlin=true, Kotlin is read as Java, so %1$s.",
      "Give kapt the argument colonnade.kotlin=true, or false to keep this and hide the warning."),

  // Notes, which fail no build.
  UNLISTED_SYSTEMS(
      "No schedule that is compiled with %1$s lists it, so its systems do not run.",
      "Add it to a @Schedule, unless it is meant for a world elsewhere."),
  UNLISTED_HOOKS(
      "No world that is compiled with %1$s lists it, so its hooks do not run.",
      "Add it to @Ecs(hooks = ...), unless it is meant for a world elsewhere."),
  LISTED_SUPERCLASS(
      "%1$s does not run the systems and hooks of %2$s, because the world lists %2$s itself.",
      "To run them for both, move them to an abstract class that both extend.");

  private final String problem;
  private final String fix;

  Message(String problem, String fix) {
    this.problem = problem;
    this.fix = fix;
  }

  /** The name in brackets that starts the error, like {@code NotAComponent}. */
  public String tag() {
    return Arrays.stream(name().split("_"))
        .map(word -> Names.capitalize(word.toLowerCase(Locale.ROOT)))
        .collect(Collectors.joining());
  }

  /** The whole text, tag first. */
  public String format(Object... arguments) {
    return String.format(Locale.ROOT, "[" + tag() + "] " + problem + "\n  " + fix, arguments);
  }
}
