package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.DEFAULT;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.FieldPath;
import dev.colonnade.processor.model.Target;
import dev.colonnade.processor.model.ViewMethod;
import dev.colonnade.processor.model.Visibility;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Writes the three interfaces through which systems see a value. */
final class ViewWriter {
  private final ComponentModel component;
  private final boolean isStub;
  private final TypeName valueType;
  private final List<ViewMethod> methods;

  private ViewWriter(ComponentModel component, boolean isStub) {
    this.component = component;
    this.isStub = isStub;
    // Only a stub can have a private component, or methods that clash.
    this.valueType =
        component.visibility() == Visibility.PRIVATE ? ClassName.OBJECT : component.type();
    Set<String> taken = ViewMethod.reservedSignatures(component);
    this.methods =
        ViewMethod.of(component).stream().filter(method -> taken.add(method.signature())).toList();
  }

  static List<TypeSpec> write(ComponentModel component, Target target) {
    return new ViewWriter(component, false).interfaces(detachedView(component, target));
  }

  static List<TypeSpec> stub(ComponentModel component) {
    return new ViewWriter(component, true).interfaces(Specs.unreachable());
  }

  /** The name, parameter and result of a view's method. */
  static MethodSpec.Builder declare(ViewMethod method) {
    MethodSpec.Builder builder = MethodSpec.methodBuilder(method.name()).addModifiers(PUBLIC);
    return method.reads()
        ? builder.returns(typeOf(method))
        : builder.addParameter(typeOf(method), "value");
  }

  private List<TypeSpec> interfaces(CodeBlock detachedView) {
    return List.of(view(), mutableView(detachedView), columns());
  }

  private TypeSpec view() {
    return start(component.view(), "Reads a {@code $L} in place.\n")
        .addMethods(fieldMethods(ViewMethod::reads))
        .addMethod(abstractMethod("get", "A copy of the whole value.\n").returns(valueType).build())
        .build();
  }

  private TypeSpec mutableView(CodeBlock detachedView) {
    return start(
            component.mutableView(),
            "Reads and writes a {@code $L} in place. Its constructor does not run.\n")
        .addSuperinterface(component.view())
        .addMethod(
            MethodSpec.methodBuilder("of")
                .addJavadoc("A view that belongs to no world, for calling a system in a test.\n")
                .addModifiers(PUBLIC, STATIC)
                .addParameter(valueType, "value")
                .returns(component.mutableView())
                .addCode(detachedView)
                .build())
        .addMethods(fieldMethods(method -> !method.reads()))
        .addMethod(
            abstractMethod("set", "Sets every field.\n").addParameter(valueType, "value").build())
        .build();
  }

  private static CodeBlock detachedView(ComponentModel component, Target target) {
    CodeBlock view =
        target == Target.BOTH_LAYOUTS
            ? CodeBlock.of("new $T()", component.part())
            : CodeBlock.of(
                "new $T(($T) $T.TYPE.newDetachedBlock(), 0)",
                component.cursor(),
                component.block(),
                component.companion());
    return CodeBlock.builder()
        .addStatement("$T view = $L", component.mutableView(), view)
        .addStatement("view.set(value)")
        .addStatement("return view")
        .build();
  }

  private TypeSpec columns() {
    TypeSpec.Builder type =
        start(
            component.columns(),
            "The arrays of {@code $L} in one chunk. They may be longer than its size.\n");
    for (ViewMethod method : methods) {
      FieldPath path = method.path();
      if (method.role() == ViewMethod.Role.GET && path.isColumn()) {
        String doc =
            path.field().kind() == Field.Kind.ENTITY
                ? "The id of each row's {@code $L}.\n"
                : "Each row's {@code $L}.\n";
        MethodSpec.Builder code =
            method.isProperty()
                ? forwarder(method, doc).addStatement("return this.$N()", method.plain().name())
                : abstractMethod(method.name(), doc, path.dotted());
        type.addMethod(code.returns(ColumnCode.arrayType(path)).build());
      }
    }
    return type.build();
  }

  private TypeSpec.Builder start(ClassName name, String doc) {
    return Specs.topLevel(TypeSpec.interfaceBuilder(name), component.visibility())
        .addJavadoc(doc, component.name());
  }

  private static MethodSpec.Builder abstractMethod(
      String name, String doc, Object... docArguments) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc(doc, docArguments)
        .addModifiers(PUBLIC, ABSTRACT);
  }

  private List<MethodSpec> fieldMethods(Predicate<ViewMethod> wanted) {
    return methods.stream().filter(wanted).map(this::fieldMethod).toList();
  }

  private static MethodSpec.Builder forwarder(ViewMethod property, String doc) {
    return MethodSpec.methodBuilder(property.name())
        .addJavadoc(doc, property.path().dotted())
        .addModifiers(PUBLIC, DEFAULT);
  }

  private static MethodSpec property(ViewMethod method) {
    MethodSpec.Builder code = forwarder(method, docOf(method));
    String plain = method.plain().name();
    if (!method.reads()) {
      return code.addParameter(typeOf(method), "value")
          .addStatement("this.$N(value)", plain)
          .build();
    }
    return code.returns(typeOf(method)).addStatement("return this.$N()", plain).build();
  }

  /** What a method takes or returns. JSpecify's annotations carry Kotlin's types back to Kotlin. */
  private static TypeName typeOf(ViewMethod method) {
    Field field = method.path().field();
    if (method.role() == ViewMethod.Role.GET_ID) {
      return TypeName.LONG;
    }
    return switch (field.nullness()) {
      case UNSPECIFIED -> field.type();
      case NULLABLE -> field.type().annotated(jspecify("Nullable"));
      case NON_NULL -> field.type().annotated(jspecify("NonNull"));
    };
  }

  private static AnnotationSpec jspecify(String name) {
    return AnnotationSpec.builder(ClassName.get("org.jspecify.annotations", name)).build();
  }

  private MethodSpec fieldMethod(ViewMethod method) {
    if (method.isProperty()) {
      return property(method);
    }
    FieldPath path = method.path();
    MethodSpec.Builder code = declare(method).addJavadoc(docOf(method), path.dotted());
    if (method.role() == ViewMethod.Role.GET_ID) {
      return code.addModifiers(DEFAULT)
          .addStatement("return this.$N().id()", path.methodName())
          .build();
    }
    if (isStub || method.role() != ViewMethod.Role.ADD) {
      return code.addModifiers(ABSTRACT).build();
    }
    TypeName type = path.field().type();
    CodeBlock sum = CodeBlock.of("this.$N() + value", path.methodName());
    if (type.equals(TypeName.BYTE) || type.equals(TypeName.SHORT)) {
      sum = CodeBlock.of("($T) ($L)", type, sum);
    }
    return code.addModifiers(DEFAULT).addStatement("this.$N($L)", path.methodName(), sum).build();
  }

  private static String docOf(ViewMethod method) {
    return switch (method.role()) {
      case GET -> method.path().isColumn() ? "Reads {@code $L}.\n" : "A copy of {@code $L}.\n";
      case GET_ID -> "The id of {@code $L}, without making a handle.\n";
      case SET -> "Sets {@code $L}.\n";
      case ADD -> "Adds to {@code $L}.\n";
    };
  }
}
