package dev.colonnade.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The aggregation layout: each game object is asked for its components, which are their own views.
 */
final class ObjectFrame extends Frame {
  final String object = newName("object");
  private final String parents = newName("parents");
  private final String index = newName("i");
  private final boolean inLoop;
  private @Nullable String parent;

  ObjectFrame(Members members, boolean inLoop) {
    super(members);
    this.inLoop = inLoop;
  }

  /** For a method of a {@code RowCursor}, which has the object as a field. */
  static ObjectFrame inCursor(Members members) {
    ObjectFrame frame = new ObjectFrame(members, false);
    frame.fetch.addStatement("$T.row(this)", Spi.ROW_CURSOR);
    return frame;
  }

  @Override
  CodeBlock entity() {
    return CodeBlock.of("$N.entity()", object);
  }

  @Override
  CodeBlock entityView() {
    return inLoop ? entityCursor(CodeBlock.of("(int) $N.id()", object)) : super.entityView();
  }

  @Override
  CodeBlock parentEntity(boolean optional) {
    return CodeBlock.of(optional ? "$1N == null ? null : $1N.entity()" : "$1N.entity()", parent());
  }

  @Override
  CodeBlock component(Binding.OfComponent use, String store) {
    ComponentModel component = use.component();
    String holder = use.fromParent() ? parent() : object;
    ClassName type = component.hasViews() ? component.part() : component.type();
    CodeBlock find =
        switch (component.storage()) {
          case VALUE -> CodeBlock.of("($T) $N.get($N)", type, holder, store);
          case TAG, REFERENCE -> CodeBlock.of("($T) $N.objectOf($N)", type, holder, store);
          case FAMILY -> CodeBlock.of("($T) $N.valueOf($N)", type, holder, store);
        };
    String found =
        use.fromParent()
            ? local(fetch, type, nameFor(use, ""), "$N == null ? null : $L", holder, find)
            : local(fetch, type, nameFor(use, ""), "$L", find);
    if (inLoop && !use.optional()) {
      fetch.beginControlFlow("if ($N == null)", found).addStatement("continue").endControlFlow();
    }
    return component.hasViews() && !use.isView()
        ? ifPresent(use, found, "$N.get()", found)
        : CodeBlock.of("$N", found);
  }

  private String parent() {
    if (parent == null) {
      parent = local(fetch, Spi.GAME_OBJECT, "parent", "$N[$N]", parents, index);
    }
    return parent;
  }

  /** {@code SystemBody.runObjects}. */
  MethodSpec runObjects(Call call) {
    String objects = newName("objects");
    String from = newName("from");
    String to = newName("to");
    String filter = newName("filter");
    String visited = newName("visited");
    CodeBlock invocation = call.invokeIn(this);
    return Specs.override("runObjects", TypeName.INT)
        .addParameter(Spi.RUN, run)
        .addParameter(ArrayTypeName.of(Spi.GAME_OBJECT), objects)
        .addParameter(ArrayTypeName.of(Spi.GAME_OBJECT), parents)
        .addParameter(
            ParameterizedTypeName.get(ClassName.get(Predicate.class), Spi.GAME_OBJECT), filter)
        .addParameter(int.class, from)
        .addParameter(int.class, to)
        .addCode(setUp.build())
        .addStatement("int $N = 0", visited)
        .beginControlFlow("for (int $1N = $2N; $1N < $3N; $1N++)", index, from, to)
        .addStatement("$T $N = $N[$N]", Spi.GAME_OBJECT, object, objects, index)
        .addCode(fetch.build())
        .beginControlFlow("if ($N.test($N))", filter, object)
        .addStatement(invocation)
        .addStatement("$N++", visited)
        .endControlFlow()
        .endControlFlow()
        .addCode(release.build())
        .addStatement("return $N", visited)
        .build();
  }

  /** {@code RowReader.fromObject}, which makes an instance of {@code type}. */
  MethodSpec fromObject(Call call, ClassName type) {
    CodeBlock row = call.constructIn(this, type);
    return Specs.override("fromObject", ClassName.OBJECT)
        .addParameter(Spi.GAME_OBJECT, object)
        .addCode(fetch.build())
        .addStatement("return $L", row)
        .build();
  }
}
