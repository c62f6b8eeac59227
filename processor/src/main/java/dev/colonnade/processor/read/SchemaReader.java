package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.SEALED;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Composite;
import dev.colonnade.processor.model.DataModel;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.LibraryRecord;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.SchemaModel.Holder;
import dev.colonnade.processor.model.SchemaModel.Named;
import dev.colonnade.processor.model.SchemaModel.Opaque;
import dev.colonnade.processor.model.SchemaModel.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Reads the types inside the fields of one component, resource or event. A type that is not data is
 * no mistake, since it may have a codec or never be saved, so it is described with the reason.
 */
final class SchemaReader {
  private static final Set<String> SCALARS =
      Set.of("java.lang.String", "java.util.UUID", Api.ENTITY.canonicalName());

  // The types in java.util that the runtime's Container has a class for.
  private static final Set<String> COLLECTIONS =
      Set.of(
          "Collection",
          "List",
          "ArrayList",
          "LinkedList",
          "Vector",
          "Stack",
          "Queue",
          "Deque",
          "ArrayDeque",
          "PriorityQueue",
          "Set",
          "HashSet",
          "LinkedHashSet",
          "SortedSet",
          "NavigableSet",
          "TreeSet",
          "EnumSet");
  private static final Set<String> MAPS =
      Set.of("Map", "HashMap", "LinkedHashMap", "SortedMap", "NavigableMap", "TreeMap", "EnumMap");

  private final Catalog catalog;
  private final Types types;
  private final TypeElement owner;
  private final Dialect dialect;
  private final PlainClasses classes;
  private final Set<String> started = new HashSet<>();
  private final SchemaBudget budget = new SchemaBudget();
  private final List<Composite> composites = new ArrayList<>();
  private final Set<ClassName> enums = new LinkedHashSet<>();
  private final Set<ClassName> dataClasses = new LinkedHashSet<>();
  private final Set<DataModel.FormerConstant> formerConstants = new LinkedHashSet<>();
  private final Map<ClassName, LibraryRecord> libraryRecords = new LinkedHashMap<>();

  SchemaReader(Catalog catalog, TypeElement owner, Dialect dialect) {
    this.dialect = dialect;
    this.catalog = catalog;
    this.types = catalog.types();
    this.owner = owner;
    this.classes = new PlainClasses(types, owner);
  }

  List<Composite> composites() {
    return List.copyOf(composites);
  }

  List<ClassName> enums() {
    return List.copyOf(enums);
  }

  List<ClassName> dataClasses() {
    return List.copyOf(dataClasses);
  }

  void noteIfDataClass(TypeElement record) {
    if (dialect.kotlin(record).isPresent() && dialect.isRecord(record)) {
      dataClasses.add(ClassName.get(record));
    }
  }

  List<DataModel.FormerConstant> formerConstants() {
    return List.copyOf(formerConstants);
  }

  /** Each comes after those that it holds. */
  List<LibraryRecord> libraryRecords() {
    return List.copyOf(libraryRecords.values());
  }

  void noteIfFromLibrary(TypeElement record, List<Field> fields) {
    ClassName name = ClassName.get(record);
    if (!catalog.isInProject(name) && !dialect.isObject(record)) {
      libraryRecords.putIfAbsent(name, new LibraryRecord(name, fields));
    }
  }

  SchemaModel readOwner() {
    return read(types.erasure(owner.asType()));
  }

  SchemaModel read(TypeMirror type) {
    if (type.getKind().isPrimitive()) {
      return new Scalar(TypeName.get(type).withoutAnnotations());
    } else if (type.getKind() == TypeKind.WILDCARD
        && ((WildcardType) type).getExtendsBound() != null) {
      return read(((WildcardType) type).getExtendsBound());
    } else if (type.getKind() != TypeKind.ARRAY && type.getKind() != TypeKind.DECLARED) {
      return anything();
    } else if (!isWritable(type)) {
      return new Opaque(
          ClassName.OBJECT,
          "is " + Mirrors.brief(types.erasure(type)) + ", which generated code cannot name");
    } else if (type.getKind() == TypeKind.ARRAY) {
      return new Holder(
          Holder.Kind.ARRAY, erased(type), List.of(read(((ArrayType) type).getComponentType())));
    }
    TypeElement element = elementOf(type);
    ClassName name = ClassName.get(element);
    if (element.getKind() == ElementKind.ENUM) {
      noteEnum(element);
      return new Scalar(name);
    } else if (name.isBoxedPrimitive() || SCALARS.contains(name.canonicalName())) {
      return new Scalar(name);
    }
    return PlainClasses.isInJdk(element)
        ? readFromJdk((DeclaredType) type, name)
        : readComposite((DeclaredType) type, element);
  }

  private SchemaModel readFromJdk(DeclaredType type, ClassName name) {
    Holder.Kind kind = holderKindOf(name);
    if (kind == null) {
      return name.equals(ClassName.OBJECT)
          ? anything()
          : new Opaque(name, "is a type of the JDK that is not data");
    }
    List<SchemaModel> parts =
        type.getTypeArguments().isEmpty()
            ? Collections.nCopies(kind == Holder.Kind.MAP ? 2 : 1, anything())
            : type.getTypeArguments().stream().map(this::read).toList();
    return name.simpleName().startsWith("Enum") && !(parts.get(0) instanceof Scalar)
        ? new Opaque(name, "does not name its enum")
        : new Holder(kind, name, parts);
  }

  private static Holder.@Nullable Kind holderKindOf(ClassName name) {
    String simple = name.packageName().equals("java.util") ? name.simpleName() : "";
    return COLLECTIONS.contains(simple)
        ? Holder.Kind.COLLECTION
        : MAPS.contains(simple)
            ? Holder.Kind.MAP
            : simple.equals("Optional") ? Holder.Kind.OPTIONAL : null;
  }

  private SchemaModel readComposite(DeclaredType type, TypeElement element) {
    String key = type.toString().replaceAll("@\\S+ ", "");
    if (started.contains(key)) {
      return new Named(key);
    }
    Composite.Kind kind =
        dialect.isRecord(element)
            ? Composite.Kind.RECORD
            : dialect.isSealed(element) && !Mirrors.isConcrete(element)
                ? Composite.Kind.SEALED
                : Composite.Kind.PLAIN_CLASS;
    int members =
        kind == Composite.Kind.SEALED
            ? (int) leavesOf(element).count()
            : PlainClasses.fieldsOf(element).size();
    Optional<String> fault = budget.whyNot(type, members).or(() -> whyNotData(kind, element));
    if (fault.isPresent()) {
      return new Opaque(ClassName.get(element), fault.get());
    }
    started.add(key);
    budget.enter(type, members);
    List<Composite.Property> properties =
        switch (kind) {
          case RECORD -> readRecord(type, element);
          case PLAIN_CLASS -> readPlainClass(type, element);
          case SEALED -> List.of();
        };
    composites.add(
        new Composite(
            key,
            kind,
            ClassName.get(element),
            dialect.isObject(element),
            properties,
            kind == Composite.Kind.SEALED ? readMembers(type, element) : List.of(),
            Defaults.of(element, owner, dialect, catalog.problems())));
    budget.leave();
    return new Named(key);
  }

  private Optional<String> whyNotData(Composite.Kind kind, TypeElement type) {
    return switch (kind) {
      case RECORD -> whyNotRecordOfData(type);
      case PLAIN_CLASS ->
          whyNotPlain(type, new HashSet<>())
              .map(
                  why ->
                      dialect
                          .obstacleIn(type)
                          .map(obstacle -> obstacle.reason() + ", and " + why)
                          .orElse(why));
      case SEALED -> Optional.empty();
    };
  }

  private Optional<String> whyNotRecordOfData(TypeElement record) {
    return dialect.fieldsOf(record).stream()
        .filter(field -> !isWritable(field.type()))
        .findFirst()
        .map(field -> unnameable(field.name()));
  }

  /** Adds the rules on the types of its fields to those of {@link PlainClasses}. */
  private Optional<String> whyNotPlain(TypeElement type, Set<TypeElement> holders) {
    return classes
        .whyNotPlain(type)
        .or(
            () -> {
              for (PlainClasses.Access access : classes.accessesOf(type)) {
                TypeMirror raw = classes.rawTypeOf(type, access.field());
                if (!isWritable(raw)) {
                  return Optional.of(unnameable(Mirrors.nameOf(access.field())));
                } else if (access.setter() == null && !canBeFilled(raw, type, holders)) {
                  return Optional.of(
                      "has the final field '"
                          + access.field().getSimpleName()
                          + "', which cannot be filled in place");
                }
              }
              return Optional.empty();
            });
  }

  private boolean canBeFilled(TypeMirror field, TypeElement holder, Set<TypeElement> outerHolders) {
    TypeElement element = Mirrors.elementOf(field);
    if (element == null) {
      return field.getKind() == TypeKind.ARRAY;
    } else if (PlainClasses.isInJdk(element)) {
      Holder.Kind kind = holderKindOf(ClassName.get(element));
      return kind != null && kind != Holder.Kind.OPTIONAL;
    }
    Set<TypeElement> holders = new HashSet<>(outerHolders);
    holders.add(holder);
    return element.getKind() == ElementKind.CLASS
        && !dialect.isRecord(element)
        && !holders.contains(element)
        && whyNotPlain(element, holders).isEmpty();
  }

  private List<Composite.Property> readRecord(DeclaredType type, TypeElement record) {
    List<Composite.Property> properties = new ArrayList<>();
    List<Field> fields = new ArrayList<>();
    for (Variable field : dialect.fieldsOf(record)) {
      String accessor = dialect.accessorOf(record, field);
      TypeMirror actual =
          type.getTypeArguments().isEmpty()
              ? field.type()
              : Getter.resultOf(types.asMemberOf(type, dialect.memberOf(record, field)));
      properties.add(
          property(
              field.name(),
              field.type(),
              actual,
              accessor,
              null,
              field.annotations(),
              dialect.nullnessOf(record, field)));
      fields.add(
          new Field(
              field.name(),
              accessor,
              erased(field.type()),
              Field.Kind.REFERENCE,
              List.of(),
              List.of(),
              Field.Nullness.UNSPECIFIED));
    }
    noteIfDataClass(record);
    noteIfFromLibrary(record, fields);
    return properties;
  }

  private List<Composite.Property> readPlainClass(DeclaredType type, TypeElement element) {
    return classes.accessesOf(element).stream()
        .map(
            access ->
                property(
                    Mirrors.nameOf(access.field()),
                    classes.rawTypeOf(element, access.field()),
                    types.asMemberOf(type, access.field()),
                    access.getter(),
                    access.setter(),
                    KnownAnnotations.on(access.field()),
                    Field.Nullness.UNSPECIFIED))
        .toList();
  }

  private Composite.Property property(
      String name,
      TypeMirror raw,
      TypeMirror actual,
      String getter,
      @Nullable String setter,
      KnownAnnotations annotations,
      Field.Nullness nullness) {
    return new Composite.Property(
        name,
        erased(raw),
        read(actual),
        getter,
        setter,
        annotations.formerNames(),
        annotations.has(KnownAnnotation.BY_REFERENCE),
        nullness == Field.Nullness.NULLABLE);
  }

  private List<Composite.Member> readMembers(DeclaredType type, TypeElement sealed) {
    // One that cannot be named is described as Object, which every value matches, so it goes last.
    List<TypeElement> leaves =
        leavesOf(sealed)
            .distinct()
            .sorted(Comparator.comparing(leaf -> !isWritable(leaf.asType())))
            .toList();
    List<Composite.Member> members = new ArrayList<>();
    for (TypeElement leaf : leaves) {
      boolean unique =
          leaves.stream()
                  .filter(other -> other.getSimpleName().equals(leaf.getSimpleName()))
                  .count()
              == 1;
      members.add(
          new Composite.Member(
              unique ? Mirrors.nameOf(leaf) : leaf.getQualifiedName().toString(),
              read(asSubtypeOf(type, leaf)),
              KnownAnnotations.on(leaf).formerNames()));
    }
    return members;
  }

  private Stream<TypeElement> leavesOf(TypeElement type) {
    boolean isBranch =
        dialect.isSealed(type) && !Mirrors.isConcrete(type) && type.getKind() != ElementKind.ENUM;
    return isBranch
        ? dialect.permittedBy(type).stream().flatMap(Optional::stream).flatMap(this::leavesOf)
        : Stream.of(type);
  }

  /**
   * Gives a member the type arguments that it passes on to its sealed type: {@code Ok<Item>} for
   * {@code Result<Item>}.
   */
  private TypeMirror asSubtypeOf(DeclaredType sealed, TypeElement member) {
    if (!Mirrors.isConcrete(member)) {
      return types.erasure(member.asType());
    }
    List<TypeMirror> arguments = new ArrayList<>();
    for (TypeParameterElement parameter : member.getTypeParameters()) {
      arguments.add(
          IntStream.range(0, sealed.getTypeArguments().size())
              .filter(
                  i ->
                      types.isSameType(
                          argumentOf(member.asType(), (TypeElement) sealed.asElement(), i),
                          parameter.asType()))
              .<TypeMirror>mapToObj(sealed.getTypeArguments()::get)
              .findFirst()
              .orElseGet(() -> types.getWildcardType(null, null)));
    }
    return types.getDeclaredType(member, arguments.toArray(TypeMirror[]::new));
  }

  /** What a type passes to a supertype for one of that one's parameters. */
  private TypeMirror argumentOf(TypeMirror type, TypeElement supertype, int parameter) {
    if (elementOf(type).equals(supertype)) {
      List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
      return arguments.isEmpty() ? type : arguments.get(parameter);
    }
    return types.directSupertypes(type).stream()
        .filter(
            direct ->
                direct.getKind() == TypeKind.DECLARED
                    && Mirrors.supertypesOf(elementOf(direct)).contains(supertype))
        .findFirst()
        .map(direct -> argumentOf(direct, supertype, parameter))
        .orElse(type);
  }

  private void noteEnum(TypeElement type) {
    if (enums.add(ClassName.get(type))) {
      for (Element constant : type.getEnclosedElements()) {
        if (constant.getKind() == ElementKind.ENUM_CONSTANT) {
          KnownAnnotations.on(constant)
              .formerNames()
              .forEach(
                  former ->
                      formerConstants.add(
                          new DataModel.FormerConstant(
                              ClassName.get(type), former, Mirrors.nameOf(constant))));
        }
      }
    }
  }

  /**
   * Whether generated code can write its erasure. A type that another round will generate is not
   * waited for.
   */
  private boolean isWritable(TypeMirror type) {
    return type.getKind() != TypeKind.ERROR
        && Mirrors.isResolved(types.erasure(type))
        && Mirrors.isNameable(types.erasure(type), owner);
  }

  private TypeName erased(TypeMirror type) {
    return TypeName.get(types.erasure(type));
  }

  private static TypeElement elementOf(TypeMirror type) {
    return Objects.requireNonNull(Mirrors.elementOf(type));
  }

  private static String unnameable(String field) {
    return "has the field '" + field + "', whose type generated code cannot name";
  }

  private static SchemaModel anything() {
    return new Opaque(ClassName.OBJECT, "could be anything");
  }
}
